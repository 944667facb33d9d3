// Finds the commands after which a world can no longer be won. It starts from commands that win,
// and strays from them: by one other command at some point, or by leaving one command out.
#pragma once

#include <cstdint>
#include <vector>

#include "twinlamp/session/authoring/solving/search.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"

namespace twinlamp::solving {

struct DeadEndOptions {
  std::uint32_t seed = 1;
  std::uint64_t turns = 0;           ///< For all of it.
  std::uint64_t turns_for_each = 0;  ///< For the search from one position.
};

/// Fills in the report's dead ends, its doubts and its count of detours.
void find_dead_ends(const Tools& tools, const Commands& win, const DeadEndOptions& options,
                    SolveReport& report);

}  // namespace twinlamp::solving
