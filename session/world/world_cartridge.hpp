// A native world as a cartridge.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp {

namespace native {
struct World;
}

/// Reads and compiles a world's file or folder. Throws `BadInput`.
std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world);

}  // namespace twinlamp
