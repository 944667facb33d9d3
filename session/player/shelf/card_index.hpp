// The shelf's cards, for as long as it takes to add some cartridges. Looking one up reads them all
// once and locks the shelf, so that two Twinlamps never give out the same folder or id. A cartridge
// that has not changed is usually found with `read_card`, and needs neither.
#pragma once

#include <cstddef>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp {

/// Empty if there is none or it is damaged, in which case adding the cartridge again mends it.
std::optional<ShelfCard> read_card(const std::filesystem::path& folder);

/// Every card under the shelf's root, listed or not.
std::vector<ShelfCard> read_cards(const std::filesystem::path& root);

/// Whether a cartridge is to be shown on the shelf, or only to have a folder for its saves.
enum class Listing { listed, as_before };

/// Where a cartridge's saves are.
struct Placement {
  ShelfCard card;
  std::string problem;  ///< Why the card could not be written, or empty if it was.
};

/// What a card can be looked up by.
enum class CardKey {
  bundled_id,
  place,      ///< A world's path, or a source of a story.
  digest,     ///< Of a world, or of any build of a story.
  ifid,       ///< A world's.
  identity,   ///< Of a story whose card has no builds yet.
  file_name,  ///< Of a story whose card has no sources.
};

class CardIndex {
 public:
  explicit CardIndex(std::filesystem::path root);

  const std::filesystem::path& root() const { return root_; }
  /// A card keeps its address when it is stored again.
  const std::deque<ShelfCard>& all();
  std::vector<const ShelfCard*> find(CardKey key, const std::string& value);
  bool has(CardKey key, const std::string& value);

  /// The paths of the cartridges that come with Twinlamp.
  const std::vector<std::filesystem::path>& bundled() const { return bundled_; }
  /// Empty unless the path is one of those.
  std::string bundled_id(const std::filesystem::path& path) const;

  /// The folder named after the cartridge, which the first of that name gets.
  std::filesystem::path usual_folder(const CartridgeLabel& label) const;
  /// The folder that a later one of that name gets. `distinction` tells it from the others.
  std::filesystem::path other_folder(const CartridgeLabel& label,
                                     std::string_view distinction) const;
  /// A folder for a cartridge that has no card: a new one, or one that has no card and for which
  /// `may_take` is true. It is also asked about the usual folder if that is new.
  std::filesystem::path free_folder(
      const CartridgeLabel& label, std::string_view distinction,
      const std::function<bool(const std::filesystem::path&)>& may_take);

  /// Has the card shown on the shelf. If it was not, it gets a free id that recalls `path`.
  void list(ShelfCard& card, const std::filesystem::path& path);
  /// Writes the card in its folder, unless it is the same as before. Throws `BadInput`.
  void store(const ShelfCard& card);

 private:
  using Entry = std::tuple<CardKey, std::string, std::size_t>;

  void load();
  std::vector<Entry> entries_for(std::size_t number) const;

  std::filesystem::path root_;
  std::vector<std::filesystem::path> bundled_;
  bool loaded_ = false;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
  std::deque<ShelfCard> cards_;
  std::map<std::string, std::size_t> by_folder_;
  std::set<Entry> by_key_;
  std::set<std::string> ids_;
  std::map<std::string, int> copies_;  ///< The number last put after each id, as in "story-2".
};

}  // namespace twinlamp
