// The shelf's entries for the cartridges that come with Twinlamp, which have no cards until they
// are played.
#pragma once

#include <filesystem>
#include <vector>

#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {

/// `listed` has the stories that a port may borrow from. The entry's card has no folder.
ShelfEntry bundled_entry(const std::filesystem::path& path, const std::vector<ShelfCard>& listed);

}  // namespace twinlamp
