#include "twinlamp/session/transcripts/explore/known_rooms.hpp"

#include <algorithm>

namespace twinlamp::exploring {
namespace {

constexpr std::size_t most_starts = 3000;
constexpr std::size_t most_starts_in_a_room = 24;
constexpr std::size_t most_things_in_a_room = 200;

}  // namespace

ExploredRoom& KnownRooms::room_named(const std::string& room) {
  const auto [entry, is_new] = rooms_.try_emplace(room);
  if (is_new) entry->second.untried = lexicon_.words().directions;
  return entry->second;
}

void KnownRooms::note_things(const std::string& room, const std::vector<std::string>& things) {
  ExploredRoom& known = room_named(room);
  for (const std::string& thing : things) {
    if (known.knowledge.things.size() == most_things_in_a_room) return;
    if (std::ranges::count(known.knowledge.things, thing) > 0) continue;
    known.knowledge.things.push_back(thing);
    if (lexicon_.is_verb("examine")) known.untried.push_back("examine " + thing);
  }
}

void KnownRooms::add_start(StartingPoint start) {
  ExploredRoom& room = room_named(start.route.room);
  if (room.starts.size() < most_starts_in_a_room && start_count_ < most_starts) {
    if (room.starts.empty()) rooms_with_starts_.push_back(&room);
    room.starts.push_back(std::move(start));
    ++start_count_;
  } else if (!room.starts.empty()) {
    *std::ranges::max_element(room.starts, {}, &StartingPoint::uses) = std::move(start);
  }
}

StartingPoint& KnownRooms::any_start() {
  const bool on_script =
      rooms_with_starts_.empty() || random_.percent(script_starts_.size() > 1 ? 40 : 3);
  return random_.among(on_script ? script_starts_ : random_.among(rooms_with_starts_)->starts);
}

// The best of a few is taken: one that is little used, in a room that has lately given new text.
StartingPoint& KnownRooms::choose_start() {
  const auto cost = [&](const StartingPoint& start) {
    return (start.uses + 2) * (room_named(start.route.room).turns_without_new_text + 50);
  };
  StartingPoint* best = &any_start();
  for (int others = 4; others > 0; --others) {
    StartingPoint& other = any_start();
    if (cost(other) < cost(*best)) best = &other;
  }
  ++best->uses;
  return *best;
}

}  // namespace twinlamp::exploring
