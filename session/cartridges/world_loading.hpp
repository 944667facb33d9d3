// Loading a world as its rules, for the tools that need more of it than `Cartridge` shows.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

namespace native {
struct World;
}

/// Reads and compiles a world's file or folder. Throws `BadInput`.
std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

}  // namespace twinlamp
