// The JSON Schema of world files, which gives editors completion and help.
#pragma once

#include <string>

namespace twinlamp {

/// Made from the compiler's tables of keys and the standard library's declarations. Where a world
/// can add names of its own, as it can to an entity's keys or to the effects, any name is allowed.
std::string world_schema();

}  // namespace twinlamp
