// Cutting the detours out of the commands that a search came up with.
#pragma once

#include <functional>
#include <vector>

#include "twinlamp/session/authoring/solving/graph.hpp"

namespace twinlamp::solving {

/// Whether the command just played reached what is wanted.
using Target = std::function<bool(Trial&)>;

/// Whether the commands, played in a new game, reach the target.
bool reaches(Trial& trial, std::uint32_t seed, const Commands& commands, const Target& target);

/// The commands less one stretch, so that they reach the target; or as they are, if none will do.
Commands with_one_cut(Trial& trial, std::uint32_t seed, Commands commands, const Target& target);

/// Makes each cut after which the commands reach the target with every one of the seeds.
Commands shortened(Trial& trial, const std::vector<std::uint32_t>& seeds, Commands commands,
                   const Target& target);

}  // namespace twinlamp::solving
