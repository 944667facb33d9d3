// Asks for a proof that there is no win, and checks it against real play.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "twinlamp/session/authoring/solving/search.hpp"

namespace twinlamp::solving {

/// Why there is no proof that the world cannot be won from `position`, or empty if there is one.
/// A null position is the start of any game. `search` began there, and has found no win.
std::optional<std::string> obstacle_to_proof(const native::World& world,
                                             const native::Changes* position, const Search& search,
                                             std::uint64_t& steps);

}  // namespace twinlamp::solving
