// Which release of which game a story is, from its label alone.
#pragma once

#include <optional>
#include <string>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

struct StoryRelease {
  int number = 0;
  std::string serial;
  int year = 0;  ///< In which the game was first published, or 0 if the catalogue does not say.
};

/// Empty for a world's label.
std::optional<StoryRelease> release_of(const CartridgeLabel& label);

}  // namespace twinlamp
