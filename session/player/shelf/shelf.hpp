// The cartridges that a player has: those that come with Twinlamp and those added. An added story
// is copied in, so that it outlives a tidied downloads folder. A world stays where its author edits
// it.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/saves/records.hpp"
#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp {

struct ShelfEntry {
  ShelfCard card;
  bool bundled = false;
  std::optional<Progress> progress;  ///< Empty if it has never been played.
  std::string problem;               ///< Why it cannot be played now, if that is known.
};

struct Additions {
  std::vector<ShelfCard> cards;
  std::vector<std::string> refusals;  ///< Each names a file and the cause.
};

class Shelf {
 public:
  explicit Shelf(std::filesystem::path root = data_folder()) : root_(std::move(root)) {}

  /// By title, with any that cannot start last. This loads each bundled cartridge for its label.
  std::vector<ShelfEntry> entries() const;

  /// The added cartridges alone, none of which is loaded.
  std::vector<ShelfCard> cards() const;

  /// Where the cartridge's saves are, whether or not it is on the shelf.
  std::filesystem::path folder_of(const CartridgeLabel& label) const;

  /// Adds a cartridge that has been loaded from `path`, unless it is there already. Throws
  /// `BadInput` if the shelf cannot be written.
  ShelfCard add(const std::filesystem::path& path, const CartridgeLabel& label) const;

  /// Adds a file, a world's folder, or each cartridge in and below any other folder.
  Additions add_all(const std::filesystem::path& path) const;

  /// Keeps its saves. Throws `BadInput` if no added cartridge has that id.
  ShelfCard remove(std::string_view id) const;

 private:
  struct Batch;

  std::set<std::string> ids(const Batch& batch) const;
  ShelfCard add(const std::filesystem::path& path, const CartridgeLabel& label, Batch& batch) const;

  std::filesystem::path root_;
};

}  // namespace twinlamp
