// Decides which of the shelf's folders holds a world's saves. Each place where a world is gets a
// folder of its own, and the folder follows the world when it moves. The first of these that fits
// is taken:
//
//   1. The card of this place, if the world has not changed.
//   2. A card whose world has left its place, and was exactly this one.
//   3. The card of this place, if its world could have become this one.
//   4. A card whose world has left its place, and could have become this one.
//   5. A new card. If the world is a copy of one that is on the shelf, the saves are copied too.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/player/shelf/card_index.hpp"

namespace twinlamp {

class WorldPlacer {
 public:
  explicit WorldPlacer(CardIndex& index) : index_(index) {}

  /// `known` is its card, if the caller has watched the world being edited.
  Placement place(const std::filesystem::path& path, const CartridgeLabel& label, Listing listing,
                  const ShelfCard* known = nullptr);

 private:
  struct Seen {
    std::filesystem::path place;
    CartridgeLabel label;
    std::string bundled_id;
    WorldSketch sketch;
  };

  std::optional<ShelfCard> unchanged_card(const Seen& world, Listing listing) const;
  const ShelfCard* find_card(const Seen& world);
  const ShelfCard* card_of_other_release(const Seen& world);
  /// The bundled world that this is a pack of, if it is one.
  std::optional<std::filesystem::path> bundled_source_of(const Seen& world) const;
  const std::vector<const ShelfCard*>& cards_of_absent_worlds();
  bool has_left(const ShelfCard& card);
  std::filesystem::path new_folder(const Seen& world);
  std::optional<std::filesystem::path> saves_to_copy(const Seen& world);

  CardIndex& index_;
  std::optional<std::vector<const ShelfCard*>> absent_;
};

}  // namespace twinlamp
