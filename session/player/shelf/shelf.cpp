#include "twinlamp/session/player/shelf/shelf.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/autosaves.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view card_file = "cartridge.json";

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

std::vector<fs::path> story_with_pictures(const fs::path& story, ResourceFinder& finder) {
  std::vector<fs::path> files{story};
  if (const auto pictures = finder.beside(story)) files.push_back(*pictures);
  return files;
}

std::uintmax_t size_of(const std::vector<fs::path>& files) {
  std::uintmax_t total = 0;
  for (const fs::path& file : files) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(file, absent);
    total += absent ? 0 : size;
  }
  return total;
}

void write_into(const fs::path& folder, const fs::path& name, std::string_view contents) {
  make_folder(folder);
  replace_file(folder / name, contents);
}

/// Empty if there is none or it is damaged, in which case adding the cartridge again mends it.
std::optional<ShelfCard> read_card(const fs::path& folder) {
  if (!is_there(folder / card_file)) return std::nullopt;
  try {
    ShelfCard card = decode_shelf_card(read_file(folder / card_file));
    card.path = folder / card.path;  // A story's is relative, so that the whole shelf can be moved.
    return card;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

void write_card(const fs::path& folder, ShelfCard card) {
  if (card.path.parent_path() == folder / "story") card.path = "story" / card.path.filename();
  write_into(folder, card_file, encode(card));
}

ShelfEntry bundled_entry(const fs::path& path) {
  const std::string id = path.stem().string();
  try {
    const std::shared_ptr<const Cartridge> cartridge =
        load_cartridge(path, {.story = {.search = search_shelf}});
    return {.card = {id, cartridge->label(), path}, .bundled = true};
  } catch (const BadInput& error) {
    // Where Twinlamp keeps its own cartridges is of no help to a player.
    std::string_view problem = error.what();
    if (problem.starts_with(path.string())) problem.remove_prefix(problem.find(": ") + 2);
    return {.card = {id, {.identity = id, .title = id, .kind = world_kind}, path},
            .bundled = true,
            .problem = std::string(problem)};
  }
}

std::string claim_id(const fs::path& path, std::set<std::string>& taken) {
  std::string stem = slug(path.stem().string());
  if (stem.empty()) stem = "cartridge";
  std::string id = taken.contains(stem) ? slug(path.filename().string()) : stem;
  for (int copy = 2; !taken.insert(id).second; ++copy) id = fmt::format("{}-{}", stem, copy);
  return id;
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

}  // namespace

/// What is looked up once for all the cartridges that are added together.
struct Shelf::Batch {
  std::vector<fs::path> bundled = paths_in(bundled_folder());
  std::set<std::string> ids;  ///< Those in use, or empty until they are first needed.
  ResourceFinder finder;
};

std::vector<ShelfEntry> Shelf::entries() const {
  std::vector<ShelfEntry> entries;
  std::set<std::string> bundled;
  for (const fs::path& path : paths_in(bundled_folder())) {
    entries.push_back(bundled_entry(path));
    bundled.insert(entries.back().card.label.identity);
  }
  for (const ShelfCard& card : cards()) {
    // A copy of a bundled story is that story, but a copy of a world may have been edited.
    if (bundled.contains(card.label.identity) && !is_world(card.path)) continue;
    const bool there = is_there(card.path);
    entries.push_back({.card = card, .problem = there ? "" : card.path.string() + " has gone"});
  }
  for (ShelfEntry& entry : entries)
    entry.progress = autosaved_progress(folder_of(entry.card.label));
  std::ranges::stable_sort(entries, {}, [](const ShelfEntry& entry) {
    return std::pair(!entry.problem.empty(), lower_case(entry.card.label.title));
  });
  return entries;
}

std::vector<ShelfCard> Shelf::cards() const {
  std::vector<ShelfCard> cards;
  for (const fs::path& folder : paths_in(root_)) {
    if (auto card = read_card(folder); card && !card->removed) cards.push_back(std::move(*card));
  }
  return cards;
}

fs::path Shelf::folder_of(const CartridgeLabel& label) const {
  return root_ / file_name_for(lower_case(label.identity));
}

std::set<std::string> Shelf::ids(const Batch& batch) const {
  std::set<std::string> taken;
  for (const fs::path& bundled : batch.bundled) taken.insert(bundled.stem().string());
  for (const ShelfCard& card : cards()) taken.insert(card.id);
  return taken;
}

ShelfCard Shelf::add(const fs::path& path, const CartridgeLabel& label) const {
  Batch batch;
  return add(path, label, batch);
}

ShelfCard Shelf::add(const fs::path& path, const CartridgeLabel& label, Batch& batch) const {
  std::error_code absent;
  const fs::path source = fs::weakly_canonical(fs::absolute(path), absent);
  for (const fs::path& bundled : batch.bundled) {
    if (fs::equivalent(bundled, source, absent)) return {bundled.stem().string(), label, bundled};
  }
  const fs::path folder = folder_of(label);
  const std::optional<ShelfCard> old = read_card(folder);
  const bool is_new = !old || old->removed;
  if (is_new && batch.ids.empty()) batch.ids = ids(batch);
  ShelfCard card{is_new ? claim_id(source, batch.ids) : old->id, label, source};
  if (!is_world(path)) {
    // Of two copies of one story, the larger has the pictures.
    const std::vector<fs::path> files = story_with_pictures(path, batch.finder);
    ResourceFinder on_shelf;  // The batch changes these folders as it goes.
    if (old && size_of(story_with_pictures(old->path, on_shelf)) >= size_of(files)) {
      card = {card.id, old->label, old->path};
    } else {
      for (const fs::path& file : files)
        write_into(folder / "story", file.filename(), read_file(file, largest_blorb));
      card.path = folder / "story" / path.filename();
    }
  }
  if (!old || encode(*old) != encode(card)) write_card(folder, card);
  return card;
}

Additions Shelf::add_all(const fs::path& path) const {
  const bool search = is_folder(path) && !is_world_folder(path);
  std::vector<fs::path> found;
  if (search) {
    find_cartridges(path, found);
  } else {
    found = {path};
  }
  Additions additions;
  Batch batch;
  for (const fs::path& each : found) {
    try {
      const auto cartridge = is_world(each)
                                 ? load_cartridge(each, {.story = {.search = search_shelf}})
                                 : load_story(each, batch.finder);
      additions.cards.push_back(add(each, cartridge->label(), batch));
    } catch (const BadInput& error) {
      if (!search || !may_be_cartridge(each)) additions.refusals.emplace_back(error.what());
    }
  }
  if (additions.cards.empty() && additions.refusals.empty()) {
    additions.refusals.push_back(path.string() + ": there is no story or world in this folder");
  }
  return additions;
}

ShelfCard Shelf::remove(std::string_view id) const {
  for (ShelfCard& card : cards()) {
    if (card.id != id) continue;
    card.removed = true;
    write_card(folder_of(card.label), card);
    return card;
  }
  for (const fs::path& bundled : paths_in(bundled_folder())) {
    if (bundled.stem() == id) throw BadInput(fmt::format("{} comes with Twinlamp, and stays", id));
  }
  throw BadInput(fmt::format("{}: no cartridge on the shelf has that id", id));
}

}  // namespace twinlamp
