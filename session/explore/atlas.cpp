#include "twinlamp/session/explore/atlas.hpp"

#include <algorithm>

namespace twinlamp::exploring {
namespace {

constexpr std::size_t most_camps = 3000;
constexpr std::size_t most_camps_in_a_place = 24;
constexpr std::size_t most_things_in_a_place = 200;

}  // namespace

Place& Atlas::place(const std::string& room) {
  const auto [entry, is_new] = places_.try_emplace(room);
  if (is_new) entry->second.untried = lexicon_.words().directions;
  return entry->second;
}

void Atlas::note_things(const std::string& room, const std::vector<std::string>& things) {
  Place& known = place(room);
  for (const std::string& thing : things) {
    if (known.lore.things.size() == most_things_in_a_place) return;
    if (std::ranges::count(known.lore.things, thing) > 0) continue;
    known.lore.things.push_back(thing);
    if (lexicon_.is_verb("examine")) known.untried.push_back("examine " + thing);
  }
}

void Atlas::pitch(Camp camp) {
  Place& site = place(camp.trail.room);
  if (site.camps.size() < most_camps_in_a_place && camp_count_ < most_camps) {
    if (site.camps.empty()) camped_places_.push_back(&site);
    site.camps.push_back(std::move(camp));
    ++camp_count_;
  } else if (!site.camps.empty()) {
    *std::ranges::max_element(site.camps, {}, &Camp::trips) = std::move(camp);
  }
}

Camp& Atlas::any_camp() {
  const bool on_script =
      camped_places_.empty() || chance_.percent(script_camps_.size() > 1 ? 40 : 3);
  return chance_.among(on_script ? script_camps_ : chance_.among(camped_places_)->camps);
}

// The best of a few is taken: one that is little used, in a place that has lately given new text.
Camp& Atlas::choose_camp() {
  const auto staleness = [&](const Camp& camp) {
    return (camp.trips + 2) * (place(camp.trail.room).barren_turns + 50);
  };
  Camp* best = &any_camp();
  for (int rivals = 4; rivals > 0; --rivals) {
    Camp& rival = any_camp();
    if (staleness(rival) < staleness(*best)) best = &rival;
  }
  ++best->trips;
  return *best;
}

}  // namespace twinlamp::exploring
