// A game's position, and its stored form. A save holds only what differs from the start, and knows
// everything by its name or its fingerprint, so it still opens after the world has been edited.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/state/state.hpp"

namespace twinlamp::native {

enum class Awaiting {
  start,
  line,
  save,
  restore,
  nothing,  ///< The game has ended.
  repair,   ///< A rule failed before the first prompt.
  transcript,
};

struct Position {
  Changes changes;
  std::vector<std::string> memory;  ///< The reader's.
  Awaiting awaiting = Awaiting::start;
};

std::string encode(const World& world, const Position& position);

enum class Provenance {
  unknown,     ///< The save must have this world's IFID, or its id if either lacks an IFID.
  this_world,  ///< The caller knows that it is this world's, whose id may have changed since.
};

/// Drops whatever the world no longer has. Throws `BadWorld` if the text is damaged, or is not a
/// save of this world.
Position decode(const World& world, std::string_view text,
                Provenance provenance = Provenance::unknown);

/// The ids of the entities whose places a save gives. Throws `BadWorld` if it is damaged.
std::set<std::string> entities_placed_by(std::string_view text);

}  // namespace twinlamp::native
