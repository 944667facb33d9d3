// A Z-machine story as a cartridge.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

/// `blorb` is as in `LoadOptions`. Throws `BadInput`.
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            const std::optional<std::filesystem::path>& blorb = {});
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            ResourceFinder& finder);

}  // namespace twinlamp
