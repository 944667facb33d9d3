// A native world as a cartridge.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp {

namespace native {
class Observer;
struct World;
}  // namespace native

/// Reads and compiles a world's file or folder. Throws `BadInput`.
std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

/// `watcher` sees every game of it, and must outlive them.
std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world,
                                                 native::Observer* watcher = nullptr);

}  // namespace twinlamp
