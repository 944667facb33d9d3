// What can be chosen when a cartridge is loaded.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace twinlamp {

/// Gives the paths of stories that may have this title or serial number. The serial may be empty.
using StorySearch = std::function<std::vector<std::filesystem::path>(const std::string& title,
                                                                     const std::string& serial)>;

/// A port is a world that reads its text from the player's own copy of a story. These are the
/// places where that copy is looked for.
struct StorySources {
  /// What the player named for the purpose. If it is the wrong story, no other is looked for.
  std::optional<std::filesystem::path> given;
  /// A cartridge that is to hand, such as the other side of a comparison.
  std::optional<std::filesystem::path> beside;
  /// Asked last, if it is set. The program searches the player's shelf.
  StorySearch search;
};

struct LoadOptions {
  std::string language;  ///< Of a world's translation, such as "fr", or empty for its own.
  StorySources story;
  /// A story's pictures and sounds, in place of those that come with it. An empty path is for none.
  std::optional<std::filesystem::path> blorb;
};

}  // namespace twinlamp
