#include "twinlamp/session/transcripts/explore/atlas.hpp"

#include <algorithm>

namespace twinlamp::exploring {
namespace {

constexpr std::size_t most_starts = 3000;
constexpr std::size_t most_starts_in_a_room = 24;
constexpr std::size_t most_things_in_a_place = 200;

}  // namespace

ExploredRoom& Atlas::place(const std::string& room) {
  const auto [entry, is_new] = places_.try_emplace(room);
  if (is_new) entry->second.untried = lexicon_.words().directions;
  return entry->second;
}

void Atlas::note_things(const std::string& room, const std::vector<std::string>& things) {
  ExploredRoom& known = place(room);
  for (const std::string& thing : things) {
    if (known.knowledge.things.size() == most_things_in_a_place) return;
    if (std::ranges::count(known.knowledge.things, thing) > 0) continue;
    known.knowledge.things.push_back(thing);
    if (lexicon_.is_verb("examine")) known.untried.push_back("examine " + thing);
  }
}

void Atlas::add_start(StartingPoint start) {
  ExploredRoom& site = place(start.trail.room);
  if (site.starts.size() < most_starts_in_a_room && start_count_ < most_starts) {
    if (site.starts.empty()) rooms_with_starts_.push_back(&site);
    site.starts.push_back(std::move(start));
    ++start_count_;
  } else if (!site.starts.empty()) {
    *std::ranges::max_element(site.starts, {}, &StartingPoint::trips) = std::move(start);
  }
}

StartingPoint& Atlas::any_start() {
  const bool on_script =
      rooms_with_starts_.empty() || chance_.percent(script_starts_.size() > 1 ? 40 : 3);
  return chance_.among(on_script ? script_starts_ : chance_.among(rooms_with_starts_)->starts);
}

// The best of a few is taken: one that is little used, in a place that has lately given new text.
StartingPoint& Atlas::choose_start() {
  const auto staleness = [&](const StartingPoint& start) {
    return (start.trips + 2) * (place(start.trail.room).barren_turns + 50);
  };
  StartingPoint* best = &any_start();
  for (int rivals = 4; rivals > 0; --rivals) {
    StartingPoint& rival = any_start();
    if (staleness(rival) < staleness(*best)) best = &rival;
  }
  ++best->trips;
  return *best;
}

}  // namespace twinlamp::exploring
