// Keys as test files and programs name them.
#pragma once

#include <string_view>

#include "twinlamp/session/interface/input.hpp"

namespace twinlamp {

/// One character stands for itself. Otherwise it takes a name such as "escape", "left" or "f1",
/// or a character's code in decimal or as 0x1F0. Throws `BadInput` for anything else.
Key key_named(std::string_view name);

}  // namespace twinlamp
