// A Z-machine story as a cartridge.
#pragma once

#include <filesystem>
#include <memory>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

/// Throws `BadInput`.
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path);
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            ResourceFinder& finder);

}  // namespace twinlamp
