// What a game of a world can be asked between turns. Each answer runs rules, and then undoes them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/clicks/clicks.hpp"
#include "twinlamp/session/cartridges/world/world_session.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using native::EntityId;
using native::Turn;
using native::Value;

Value property(Turn& turn, EntityId entity, std::string_view name) {
  return turn.get(entity, turn.world().property_named(name));
}

template <class Visit>
void for_each_of_kind(Turn& turn, std::string_view kind, Visit visit) {
  const native::Word trait = turn.world().property_named(kind);
  for (const EntityId entity : entities_of(turn.world())) {
    if (turn.get(entity, trait)) visit(entity);
  }
}

std::string shown(Turn& turn, Value value) {
  return std::string(trimmed(printable(turn.rendered(value))));
}

std::optional<int> number_in(Turn& turn, native::Cell cell) {
  const Value value = turn.get(cell);
  return value.is(native::Sort::number) ? std::optional(value.as_number()) : std::nullopt;
}

GameObject object_for(Turn& turn, EntityId entity) {
  GameObject object{.number = static_cast<int>(entity),
                    .parent = static_cast<int>(turn.state().parent(entity)),
                    .child = static_cast<int>(turn.state().first_child(entity)),
                    .sibling = static_cast<int>(turn.state().next_sibling(entity))};
  object.name = shown(turn, entity);
  for (std::size_t column = 1; column < turn.world().columns; ++column) {
    const auto trait = static_cast<native::Word>(column);
    if (turn.state().get(entity, trait) == Value::flag(true))
      object.flags.push_back(turn.world()[trait]);
  }
  return object;
}

}  // namespace

ScoreAndMoves WorldSession::score_and_moves() const {
  ScoreAndMoves counts;
  game_.inspect([&](Turn& turn) {
    counts = {number_in(turn, world_->hooks.score), number_in(turn, world_->hooks.moves)};
  });
  return counts;
}

Status WorldSession::status() const {
  Status status;
  const bool succeeded = game_.inspect([&](Turn& turn) {
    const native::Hooks& hooks = world_->hooks;
    // The procedure may print the room's name, or give it.
    turn.print(exists(hooks.status_room) ? turn.call(hooks.status_room) : Value(turn.here()));
    status.room = trimmed(printable(turn.page().text()));
    status.score = number_in(turn, hooks.score);
    status.moves = number_in(turn, hooks.moves);
    if (const auto minutes = number_in(turn, hooks.time))
      status.time = {*minutes / 60 % 24, *minutes % 60};
  });
  if (!succeeded) status.rule_failure = printable(game_.notices().back().detail);
  return status;
}

std::vector<GameObject> WorldSession::objects() const {
  std::vector<GameObject> objects;
  game_.inspect([&](Turn& turn) {
    for (const EntityId entity : entities_of(*world_)) objects.push_back(object_for(turn, entity));
  });
  return objects;
}

std::optional<GameObject> WorldSession::object(int number) const {
  std::optional<GameObject> found;
  if (number < 1 || number >= std::ssize(world_->entities)) return found;
  game_.inspect([&](Turn& turn) { found = object_for(turn, EntityId{number}); });
  return found;
}

int WorldSession::player_object() const { return static_cast<int>(game_.state().player()); }

std::string WorldSession::room_id() const {
  return (*world_)[game_.state().root(game_.state().player())].id;
}

std::string WorldSession::player_id() const { return (*world_)[game_.state().player()].id; }

std::vector<Quest> WorldSession::quests() const {
  std::vector<Quest> quests;
  game_.inspect([&](Turn& turn) {
    for_each_of_kind(turn, "quest", [&](EntityId quest) {
      if (!property(turn, quest, "begun")) return;
      Quest found{.done = static_cast<bool>(property(turn, quest, "finished"))};
      found.title = shown(turn, quest);
      found.detail = shown(turn, property(turn, quest, "description"));
      quests.push_back(std::move(found));
    });
  });
  return quests;
}

Clickables WorldSession::clickables() const {
  Clickables found;
  if (game_.awaiting() != native::Awaiting::line) return found;
  game_.inspect([&](Turn& turn) { found = clicks::find_clickables(world_, turn); });
  return found;
}

std::vector<Choice> WorldSession::verbs_for(int thing, const WordTest& has_read) const {
  std::vector<Choice> verbs;
  if (game_.awaiting() != native::Awaiting::line) return verbs;
  game_.inspect([&](Turn& turn) { verbs = clicks::verbs_for(turn, EntityId{thing}, has_read); });
  return verbs;
}

std::vector<Achievement> WorldSession::achievements() const {
  std::vector<Achievement> achievements;
  game_.inspect([&](Turn& turn) {
    for_each_of_kind(turn, "achievement", [&](EntityId entity) {
      Achievement found{(*world_)[entity].id};
      found.title = shown(turn, entity);
      found.detail = shown(turn, property(turn, entity, "description"));
      found.secret = static_cast<bool>(property(turn, entity, "secret"));
      achievements.push_back(std::move(found));
    });
  });
  return achievements;
}

}  // namespace twinlamp
