// Finding a cartridge by what a person calls it: a path, or the id of one that is bundled or added.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// The folder of bundled cartridges, which is beside the running program or the Python module.
std::filesystem::path bundled_folder();

/// Where the cartridge of that path or id is. Throws `BadInput` if there is none.
std::filesystem::path find_cartridge(std::string_view name);

/// The `StorySearch` that looks on the player's shelf.
std::vector<std::filesystem::path> search_shelf(const std::string& title,
                                                const std::string& serial);

}  // namespace twinlamp
