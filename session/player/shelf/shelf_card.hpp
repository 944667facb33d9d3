// What the shelf records about one cartridge. It is kept as JSON in the cartridge's folder, beside
// its saves. A card of version 1 has no builds, sources or sketch, and gains them when its
// cartridge is next played or added. One of version 2 has no name or headline, and its story's
// banner is read when the shelf is next shown.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/player/shelf/world_sketch.hpp"

namespace twinlamp {

struct StoryBuild {
  std::string digest;          ///< As `Cartridge::build` gives it.
  std::filesystem::path file;  ///< The shelf's copy.
};

struct ShelfCard {
  std::string id;
  CartridgeLabel label;  ///< With what a story's banner adds. The blurb is not stored.
  bool banner_was_read = false;
  std::string name;  ///< What the player has renamed it to, or empty.
  /// Of the world, or of the shelf's copy of the story's newest build.
  std::filesystem::path path;
  bool removed = false;          ///< It is not listed, but its saves are kept.
  bool bundled = false;          ///< It comes with Twinlamp, and is known by its id alone.
  std::filesystem::path folder;  ///< Where this card and the saves are.

  /// A story's builds. A save that names no build was made with the first.
  std::vector<StoryBuild> builds;
  /// The player's own files that the newest build was found in, where a rebuild would appear.
  std::vector<std::filesystem::path> sources;

  std::optional<WorldSketch> sketch;  ///< A world, as it was when it was last seen.

  const std::string& title() const { return name.empty() ? label.title : name; }
  /// In which the game was first published, or 0 if that is not known.
  int year() const;
  bool has_build(std::string_view digest) const;
};

/// Paths inside the card's folder are stored relative to it, so that the whole shelf can be moved.
std::string encode(const ShelfCard& card);

/// Throws `BadInput` if the bytes are damaged or too new.
ShelfCard decode_shelf_card(std::string_view bytes, const std::filesystem::path& folder = {});

}  // namespace twinlamp
