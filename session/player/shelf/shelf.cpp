#include "twinlamp/session/player/shelf/shelf.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/autosaves.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/player/shelf/story_placer.hpp"
#include "twinlamp/session/player/shelf/world_placer.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, extension_of(path)) != 0;
}

bool is_story(const fs::path& path) {
  return has_extension(path,
                       {".z1", ".z2", ".z3", ".z4", ".z5", ".z6", ".z7", ".z8", ".zblorb", ".zlb"});
}

/// Other programs' files go by these names too, so in a folder one that won't load is no error.
bool may_be_cartridge(const fs::path& path) {
  return has_extension(path, {".blb", ".blorb", ".dat", ".zip", ".yaml", ".yml"});
}

ShelfEntry bundled_entry(const fs::path& path) {
  const std::string id = path.stem().string();
  try {
    const std::shared_ptr<const Cartridge> cartridge =
        load_cartridge(path, {.story = {.search = search_shelf}});
    return {.card = {.id = id, .label = cartridge->label(), .path = path, .bundled = true}};
  } catch (const BadInput& error) {
    // Where Twinlamp keeps its own cartridges is of no help to a player.
    std::string_view problem = error.what();
    if (problem.starts_with(path.string())) problem.remove_prefix(problem.find(": ") + 2);
    const CartridgeLabel label{.identity = id, .title = id, .kind = world_kind};
    return {.card = {.id = id, .label = label, .path = path, .bundled = true},
            .problem = std::string(problem)};
  }
}

void find_cartridges(const fs::path& folder, std::vector<fs::path>& found) {
  for (const fs::path& path : paths_in(folder)) {
    if (is_hidden(path)) continue;
    std::error_code unreadable;
    if (is_file(path)) {
      if (is_story(path) || may_be_cartridge(path)) found.push_back(path);
    } else if (is_world_folder(path)) {
      found.push_back(path);
    } else if (!fs::is_symlink(path, unreadable)) {
      find_cartridges(path, found);
    }
  }
}

/// Whether a card of version 1 is for a copy of this bundled story, which is listed in its place.
bool is_for_copy_of(const ShelfCard& card, const ShelfCard& bundled) {
  if (!card.builds.empty() || card.label.identity != bundled.label.identity) return false;
  try {
    return card.label.kind != world_kind &&
           load_story(card.path)->build() == load_story(bundled.path)->build();
  } catch (const BadInput&) {
    return false;
  }
}

/// What is looked up once for all the cartridges that are added together.
struct Placers {
  explicit Placers(const fs::path& root) : index(root) {}

  Placement place(const fs::path& path, const Cartridge& cartridge, Listing listing,
                  const ShelfCard* known = nullptr) {
    return is_world(path) ? worlds.place(path, cartridge.label(), listing, known)
                          : stories.place(path, cartridge, listing, known);
  }

  CardIndex index;
  ResourceFinder finder;
  WorldPlacer worlds{index};
  StoryPlacer stories{index, finder};
};

}  // namespace

std::vector<ShelfEntry> Shelf::entries() const {
  const CardIndex index(root_);
  std::vector<ShelfEntry> entries;
  for (const fs::path& path : index.bundled()) {
    ShelfCard& card = entries.emplace_back(bundled_entry(path)).card;
    card.folder = index.usual_folder(card.label);
  }
  const std::size_t bundled_count = entries.size();
  for (ShelfCard& card : read_cards(root_)) {
    bool is_listed = !card.removed && !card.bundled;
    for (ShelfEntry& bundled : std::span(entries).first(bundled_count)) {
      if (card.bundled && card.id == bundled.card.id) bundled.card.folder = card.folder;
      is_listed = is_listed && !is_for_copy_of(card, bundled.card);
    }
    if (!is_listed) continue;
    std::string problem = is_there(card.path) ? "" : card.path.string() + " has gone";
    entries.push_back({.card = std::move(card), .problem = std::move(problem)});
  }
  for (ShelfEntry& entry : entries) entry.progress = autosaved_progress(entry.card.folder);
  std::ranges::stable_sort(entries, {}, [](const ShelfEntry& entry) {
    return std::pair(!entry.problem.empty(), lower_case(entry.card.label.title));
  });
  return entries;
}

std::vector<ShelfCard> Shelf::cards() const {
  std::vector<ShelfCard> cards = read_cards(root_);
  std::erase_if(cards, [](const ShelfCard& card) { return card.removed; });
  return cards;
}

Placement Shelf::place(const fs::path& path, const Cartridge& cartridge, Listing listing) const {
  return Placers(root_).place(path, cartridge, listing);
}

Placement Shelf::note_edit(const ShelfCard& card, const fs::path& path,
                           const Cartridge& cartridge) const {
  Placers placers(root_);
  const std::optional<ShelfCard> stored = read_card(card.folder);
  return placers.place(path, cartridge, Listing::as_before, stored ? &*stored : &card);
}

Additions Shelf::add_all(std::span<const fs::path> paths) const {
  Additions additions;
  Placers placers(root_);
  for (const fs::path& path : paths) {
    const bool search = is_folder(path) && !is_world_folder(path);
    std::vector<fs::path> found;
    if (search) {
      find_cartridges(path, found);
    } else {
      found = {path};
    }
    const std::size_t count_before = additions.cards.size() + additions.refusals.size();
    for (const fs::path& each : found) {
      try {
        refuse_special_file(each);
        const auto cartridge = is_world(each)
                                   ? load_cartridge(each, {.story = {.search = search_shelf}})
                                   : load_story(each, placers.finder);
        auto [card, problem] = placers.place(each, *cartridge, Listing::listed);
        if (problem.empty()) {
          additions.cards.push_back(std::move(card));
        } else {
          additions.refusals.push_back(std::move(problem));
        }
      } catch (const BadInput& error) {
        if (!search || !may_be_cartridge(each)) additions.refusals.emplace_back(error.what());
      }
    }
    if (additions.cards.size() + additions.refusals.size() == count_before) {
      additions.refusals.push_back(path.string() + ": there is no story or world in this folder");
    }
  }
  return additions;
}

ShelfCard Shelf::remove(std::string_view id) const {
  CardIndex index(root_);
  for (const ShelfCard& stored : index.all()) {
    if (stored.id != id || stored.removed || stored.bundled) continue;
    ShelfCard card = stored;
    card.removed = true;
    index.store(card);
    return card;
  }
  for (const fs::path& bundled : index.bundled()) {
    if (bundled.stem() == id) throw BadInput(fmt::format("{} comes with Twinlamp, and stays", id));
  }
  throw BadInput(fmt::format("{}: no cartridge on the shelf has that id", id));
}

}  // namespace twinlamp
