// Tells a story that has been rebuilt from another game that was saved under the same name.
#pragma once

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

/// If both state an IFID, that decides. Otherwise they must have the same title, most of the same
/// words, and openings that are not wholly different. If the two are not known to have come from
/// the same file, even the shortest openings must have a line in common.
bool is_rebuild(const Cartridge& before, const Cartridge& after, bool same_file);

}  // namespace twinlamp
