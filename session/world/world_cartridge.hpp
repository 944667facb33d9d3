// A native world as a cartridge.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

namespace native {
struct World;
}

/// Reads and compiles a world's file or folder, in its own language if none is given. Throws
/// `BadInput`.
std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                std::string_view language = "");

std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world);

}  // namespace twinlamp
