// Where a port may get the story that it borrows from, besides the shelf.
#pragma once

#include <filesystem>
#include <optional>

namespace twinlamp {

struct StorySources {
  /// What the player named for the purpose. If it is the wrong story, no other is looked for.
  std::optional<std::filesystem::path> given;
  /// A cartridge that is to hand, such as the other side of a comparison.
  std::optional<std::filesystem::path> beside;
};

}  // namespace twinlamp
