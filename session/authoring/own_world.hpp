// Loading a world for the author's tools, which work on its rules and not only through `Session`.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/native/world/world.hpp"
#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp {

/// Throws `BadInput` if the path is not a world, or has mistakes.
std::shared_ptr<const native::World> load_own_world(const std::filesystem::path& path,
                                                    const LoadOptions& options = {});

/// Without the standard library, the tools cannot tell what a room, an exit or a point is.
bool uses_library(const native::World& world);

}  // namespace twinlamp
