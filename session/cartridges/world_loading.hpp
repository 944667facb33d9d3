// Loading a world as its rules, for the tools that need more of it than `Cartridge` shows.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

namespace native {
struct World;
}
class Cartridge;
struct WorldSource;

/// Reads and compiles a world's file, folder or pack. Throws `BadInput`.
std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options = {});

/// The same as a cartridge, with its pictures and sounds.
std::shared_ptr<const Cartridge> load_world_cartridge(const WorldSource& source,
                                                      const LoadOptions& options);

}  // namespace twinlamp
