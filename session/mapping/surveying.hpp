// Making the map of a cartridge.
#pragma once

#include "twinlamp/session/mapping/room_map.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// The rooms and moves seen as a fresh `player` plays the script, up to any ending or fault.
RoomMap map_of_play(ScriptPlayer& player, const Script& script);

}  // namespace twinlamp
