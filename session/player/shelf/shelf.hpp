// The cartridges that a player has: those that come with Twinlamp and those added. Each has a
// folder for its saves. A story is copied there, so that the player can delete the original. A
// world stays where its author edits it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/saves/records.hpp"
#include "twinlamp/session/player/shelf/card_index.hpp"

namespace twinlamp {

struct ShelfEntry {
  ShelfCard card;
  std::optional<Progress> progress;  ///< Empty if it has never been played.
  std::string problem;               ///< Why it cannot be played now, if that is known.
  std::string edition;               ///< What tells it from others of its title, if there are any.
};

class Shelf {
 public:
  /// Throws `BadInput` if no root is given and the player has no data folder.
  explicit Shelf(std::filesystem::path root = data_folder()) : root_(std::move(root)) {}

  const std::filesystem::path& root() const { return root_; }

  /// By title, with any that cannot start last. Cards of earlier versions are brought up to date.
  std::vector<ShelfEntry> entries() const;

  /// Of the cartridges that have been added or played, none of which is loaded.
  std::vector<ShelfCard> cards() const;

  /// Finds or makes the folder for the saves of a cartridge that has been loaded from `path`.
  Placement place(const std::filesystem::path& path, const Cartridge& cartridge,
                  Listing listing) const;

  /// The same for one that is known to be the card's own, however much it has changed.
  Placement note_edit(const ShelfCard& card, const std::filesystem::path& path,
                      const Cartridge& cartridge) const;

  /// Changes what the shelf calls it, or with an empty name goes back to its own title. Its id
  /// stays. Throws `BadInput` if no cartridge has that id, or the name is too long.
  ShelfCard rename(std::string_view id, std::string_view name) const;

  /// Keeps its saves. Throws `BadInput` if no added cartridge has that id.
  ShelfCard remove(std::string_view id) const;

 private:
  std::filesystem::path root_;
};

/// The files of the stories on these cards that may have this title or serial number.
std::vector<std::filesystem::path> likely_stories(const std::vector<ShelfCard>& cards,
                                                  const std::string& title,
                                                  const std::string& serial);

}  // namespace twinlamp
