#include "twinlamp/session/mapping/surveying.hpp"

namespace twinlamp {

RoomMap map_of_play(ScriptPlayer& player, const Script& script) {
  RoomMap map;
  player.start();
  MapRoom here = current_room(player.session());
  map.note_move(here, "", here);
  for (const ScriptLine& line : script) {
    if (player.over()) break;
    // What answers a request for a file or a key is no command.
    const bool is_command = std::holds_alternative<LineWait>(player.wait());
    player.play(line);
    MapRoom there = current_room(player.session());
    map.note_move(here, is_command ? line.text : "", there);
    here = std::move(there);
  }
  return map;
}

}  // namespace twinlamp
