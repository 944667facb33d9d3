// An author who rebuilds a story all day would fill the shelf with builds that nothing needs. Those
// are deleted, once they are neither the first nor among the ten newest.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp {

/// Where the copy of any build but the first is.
std::filesystem::path later_build_folder(const ShelfCard& card, const std::string& digest);

/// Takes from the card each old build that no file in its folder names. Saves and undo steps name
/// their builds as text, so even a save that is damaged or too new to read keeps its own.
std::vector<StoryBuild> take_unneeded_builds(ShelfCard& card);

/// Call it once the card has been stored without the build.
void delete_build(const ShelfCard& card, const StoryBuild& build);

}  // namespace twinlamp
