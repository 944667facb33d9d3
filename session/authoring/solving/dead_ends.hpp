// Finding the commands after which a world can no longer be won.
#pragma once

#include <vector>

#include "twinlamp/session/authoring/solving/search.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"

namespace twinlamp::solving {

/// `search` has found a win. What it has searched through gives proved dead ends. Few worlds are
/// small enough for that, so a fresh search, of about `budget` turns in all, also starts after each
/// thing used up, flag set or room entered that the win did without.
std::vector<DeadEnd> find_dead_ends(const Search& search, const std::vector<Solution>& solutions,
                                    const Tools& tools, std::uint32_t seed, std::uint64_t budget);

}  // namespace twinlamp::solving
