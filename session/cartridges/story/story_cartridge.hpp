// A Z-machine story as a cartridge.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

namespace zmachine {
class Story;
}

/// `blorb` is as in `LoadOptions`. Throws `BadInput`.
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            const std::optional<std::filesystem::path>& blorb = {});
std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            ResourceFinder& finder);

/// For a story that is in no file, and has no pictures or sounds.
std::shared_ptr<const Cartridge> story_cartridge(zmachine::Story story);

}  // namespace twinlamp
