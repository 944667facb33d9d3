#include "twinlamp/session/authoring/mapping/surveying.hpp"

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/map/move_watcher.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using native::EntityId;
using native::Value;

/// For a name or an exit that is worked out by chance.
class LowestDice : public native::Dice {
  int draw(int /*range*/) override { return 1; }
  void commit() override {}
  void roll_back() override {}
  void reset() override {}
};

void survey(native::Turn& turn, RoomMap& map) {
  const native::World& world = turn.world();
  const native::Word is_room = world.property_named("room");
  const auto add = [&](EntityId room) {
    return map.add_room({printable(turn.rendered(room)), world[room].id});
  };
  const auto field = [&](Value exit, std::string_view name) {
    const native::Word word = world.words.find(name);
    return exit.is(native::Sort::record) && exists(word) ? turn.item(exit, word) : Value{};
  };
  // A condition that holds at the start is a condition still, so it is looked for and not run.
  const auto has_guard = [&](Value exit) {
    return std::ranges::any_of(world.records[exit.index()].fields, [&](const auto& given) {
      const std::string_view key = turn.scratch().text(given.key);
      return key == "door" || (key == "when" && given.value.is(native::Sort::formula));
    });
  };

  add(turn.here());
  for (const EntityId room : entities_of(world)) {
    if (!turn.get(room, is_room)) continue;
    const std::size_t from = add(room);
    const Value exits = exists(world.hooks.exits) ? turn.get(room, world.hooks.exits) : Value{};
    if (!exits.is(native::Sort::record)) continue;
    for (const auto& [direction, exit] : world.records[exits.index()].fields) {
      const EntityId to = field(exit.owned_by(room), "to").entity();
      if (exists(to)) map.add_link({from, add(to), world[direction.entity()].id, has_guard(exit)});
    }
  }
}

}  // namespace

std::optional<WorldMap> map_of_world(const std::filesystem::path& path,
                                     const LoadOptions& loading) {
  if (!is_world(path)) return std::nullopt;
  const auto world = load_world(path, loading);
  WorldMap result{printable(world->title)};
  LowestDice dice;
  native::Game game(world, dice);
  game.start();  // A world may place its player only as it begins.
  if (!game.inspect([&](native::Turn& turn) { survey(turn, result.map); })) {
    throw BadInput(path.string() + ": a room's name or exit cannot be worked out at the start");
  }
  if (result.map.links().empty() && result.map.rooms().size() > 1) {
    throw BadInput(path.string() + ": its rooms declare no exits, so it is mapped by a script");
  }
  return result;
}

RoomMap map_of_play(ScriptPlayer& player, const Script& script) {
  RoomMap map;
  player.start();
  map.note_move({}, "", current_room(player.session()));
  MoveWatcher watcher;
  for (const ScriptLine& line : script) {
    if (player.over()) break;
    // What answers a request for a file or a key is no command.
    if (std::holds_alternative<LineWait>(player.wait())) watcher.begin(player.session(), line.text);
    watcher.follow(player.session(), player.play(line), map);
    map.note_move({}, "", current_room(player.session()));
  }
  return map;
}

}  // namespace twinlamp
