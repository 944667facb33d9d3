// Decides which of the shelf's folders holds a story's saves, and copies the story there. A story
// is known by its contents, wherever its file is. When a file that the shelf has seen comes to hold
// a new build of the same game, that build joins the old one's folder, and both are kept.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/session/player/shelf/card_index.hpp"

namespace twinlamp {

class StoryPlacer {
 public:
  StoryPlacer(CardIndex& index, ResourceFinder& finder) : index_(index), finder_(finder) {}

  /// `known` is its card, if the caller has watched the story being rebuilt. If `path` is only a
  /// passing copy, `origin` says where it came from: an address, or a place in a zip file.
  Placement place(const std::filesystem::path& path, const Cartridge& story, Listing listing,
                  const ShelfCard* known = nullptr, const std::filesystem::path& origin = {});

 private:
  struct Seen {
    const Cartridge& story;
    std::filesystem::path place;
    std::filesystem::path source;  ///< Its origin if it has one, and otherwise its place.
    std::string digest;
    std::string bundled_id;
  };

  struct BundledStory {
    std::filesystem::path path;
    std::string digest;
  };

  const BundledStory* bundled_story_in(const std::filesystem::path& folder);
  std::optional<ShelfCard> unchanged_card(const Seen& seen, Listing listing);
  std::optional<ShelfCard> find_card(const Seen& seen);
  bool has_better_files(const Seen& seen, const std::filesystem::path& copy);
  void add_build(const Seen& seen, ShelfCard& card);

  CardIndex& index_;
  ResourceFinder& finder_;
  /// By their usual folders, once they have been needed.
  std::optional<std::map<std::filesystem::path, BundledStory>> bundled_;
};

/// Gives the card the label of a story that was loaded from `file`. One that states no title and is
/// in no catalogue gets that of its banner, or else the name that it had at its `source`.
void label_story(ShelfCard& card, const Cartridge& story, const std::filesystem::path& file,
                 const std::filesystem::path& source);

/// The card's build with that digest, or for "" its first. Throws `BadInput` if the copy has gone.
/// `blorb` is as in `LoadOptions`.
std::shared_ptr<const Cartridge> load_build(const ShelfCard& card, const std::string& digest,
                                            const std::optional<std::filesystem::path>& blorb);

}  // namespace twinlamp
