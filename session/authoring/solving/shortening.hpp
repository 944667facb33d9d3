// Cutting the detours out of the commands that a search came up with.
#pragma once

#include <functional>
#include <vector>

#include "twinlamp/session/authoring/solving/graph.hpp"

namespace twinlamp::solving {

/// Whether the command just played reached what is wanted.
using Goal = std::function<bool(Trial&)>;

/// Whether the commands, played in a new game, reach the goal.
bool reaches(Trial& trial, std::uint32_t seed, const Commands& commands, const Goal& goal);

/// Makes each cut after which the commands reach the goal with every one of the seeds.
Commands shortened(Trial& trial, const std::vector<std::uint32_t>& seeds, Commands commands,
                   const Goal& goal);

}  // namespace twinlamp::solving
