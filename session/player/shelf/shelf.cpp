#include "twinlamp/session/player/shelf/shelf.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/autosaves.hpp"
#include "twinlamp/session/player/shelf/browsing.hpp"
#include "twinlamp/session/player/shelf/bundled_entries.hpp"
#include "twinlamp/session/player/shelf/placers.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 200;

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

bool has_unread_banner(const ShelfCard& card) {
  return !card.banner_was_read && !card.removed && !card.bundled && card.label.kind != world_kind &&
         is_file(card.path);
}

/// The cards, once each story from before the shelf read banners has had its own read.
std::vector<ShelfCard> cards_brought_up_to_date(const fs::path& root) {
  std::vector<ShelfCard> cards = read_cards(root);
  if (std::ranges::none_of(cards, has_unread_banner)) return cards;
  CardIndex index(root);
  cards.assign(index.all().begin(), index.all().end());
  for (ShelfCard& card : cards) {
    if (!has_unread_banner(card)) continue;
    try {
      label_story(card, *load_story(card.path), card.path, card.path);
      index.store(card);
    } catch (const BadInput&) {
      continue;  // Playing it reports a damaged story, or a shelf that cannot be written.
    }
  }
  return cards;
}

BadInput no_such_id(std::string_view id) {
  return BadInput(fmt::format("{}: no cartridge on the shelf has that id", id));
}

}  // namespace

std::vector<ShelfEntry> Shelf::entries() const {
  const CardIndex index(root_);
  std::vector<ShelfCard> cards = cards_brought_up_to_date(root_);
  std::erase_if(cards, [](const ShelfCard& card) { return card.removed && !card.bundled; });
  std::vector<ShelfEntry> entries;
  entries.reserve(index.bundled().size() + cards.size());
  for (const fs::path& path : index.bundled()) {
    ShelfCard& card = entries.emplace_back(bundled_entry(path, cards)).card;
    card.folder = index.usual_folder(card.label);
  }
  const std::size_t bundled_count = entries.size();
  for (ShelfCard& card : cards) {
    bool is_listed = !card.bundled;
    for (ShelfEntry& bundled : std::span(entries).first(bundled_count)) {
      if (card.bundled && card.id == bundled.card.id) {
        bundled.card.folder = card.folder;
        bundled.card.name = card.name;
      }
      is_listed = is_listed && !is_for_copy_of(card, bundled.card);
    }
    if (!is_listed) continue;
    std::string problem = is_there(card.path) ? "" : card.path.string() + " has gone";
    entries.push_back({.card = std::move(card), .problem = std::move(problem)});
  }
  for (ShelfEntry& entry : entries) entry.progress = autosaved_progress(entry.card.folder);
  name_editions(entries);
  put_in_order(entries, ShelfOrder::title);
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

ShelfCard Shelf::rename(std::string_view id, std::string_view name) const {
  const std::string tidy(trimmed(printable(with_plain_spaces(name))));
  if (to_characters(tidy).size() > longest_name) {
    throw BadInput(fmt::format("a title has at most {} characters", longest_name));
  }
  Placers placers(root_);
  std::optional<ShelfCard> card;
  for (const ShelfCard& stored : placers.index.all()) {
    if (stored.id == id && !stored.removed && !stored.bundled) card = stored;
  }
  for (const fs::path& path : placers.index.bundled()) {
    if (path.stem() != id) continue;
    // It may have no card yet. A port gets one even though it cannot start without its story.
    const CartridgeLabel label = bundled_entry(path, {}).card.label;
    card = (is_world(path) ? placers.worlds.place(path, label, Listing::listed)
                           : placers.place(path, *load_story(path), Listing::listed))
               .card;
  }
  if (!card) throw no_such_id(id);
  card->name = tidy == card->label.title ? "" : tidy;
  placers.index.store(*card);
  return *card;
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
  throw no_such_id(id);
}

std::vector<fs::path> likely_stories(const std::vector<ShelfCard>& cards, const std::string& title,
                                     const std::string& serial) {
  std::vector<fs::path> paths;
  for (const ShelfCard& card : cards) {
    const bool is_likely = serial.empty() || card.label.title == title ||
                           card.label.identity.find(serial) != std::string::npos;
    if (!is_likely) continue;
    paths.push_back(card.path);
    for (const StoryBuild& earlier : card.builds) {
      if (earlier.file != card.path) paths.push_back(earlier.file);
    }
  }
  return paths;
}

}  // namespace twinlamp
