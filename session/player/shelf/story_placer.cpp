#include "twinlamp/session/player/shelf/story_placer.hpp"

#include <algorithm>
#include <cstdint>
#include <system_error>
#include <utility>
#include <vector>

#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/shelf/banner.hpp"
#include "twinlamp/session/player/shelf/old_builds.hpp"
#include "twinlamp/session/player/shelf/rebuilds.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_sources = 16;

std::shared_ptr<const Cartridge> story_or_null(const fs::path& path,
                                               const std::optional<fs::path>& blorb = {}) {
  try {
    return load_story(path, blorb);
  } catch (const BadInput&) {
    return nullptr;
  }
}

/// A card of version 1 names one build and not its digest, which its copy gives.
ShelfCard with_builds(ShelfCard card) {
  const auto copy = card.builds.empty() ? story_or_null(card.path) : nullptr;
  if (copy) card.builds = {{copy->build(), card.path}};
  return card;
}

auto find_build(auto& card, const std::string& digest) {
  return std::ranges::find(card.builds, digest, &StoryBuild::digest);
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  std::error_code absent;
  return path.native().starts_with((fs::weakly_canonical(folder, absent) / "").native());
}

std::vector<fs::path> story_with_pictures(const fs::path& story, ResourceFinder& finder) {
  std::vector<fs::path> files{story};
  if (const auto pictures = finder.beside(story)) files.push_back(*pictures);
  return files;
}

std::uintmax_t total_size(const std::vector<fs::path>& files) {
  std::uintmax_t total = 0;
  for (const fs::path& file : files) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(file, absent);
    total += absent ? 0 : size;
  }
  return total;
}

}  // namespace

Placement StoryPlacer::place(const fs::path& path, const Cartridge& story, Listing listing,
                             const ShelfCard* known, const fs::path& origin) {
  // A link keeps its own name, since it is beside that name that its Blorb is looked for.
  std::error_code absent;
  const fs::path place =
      fs::weakly_canonical(fs::absolute(path).parent_path(), absent) / path.filename();
  Seen seen{story, place, origin.empty() ? place : origin, story.build(), index_.bundled_id(place)};
  if (auto card = unchanged_card(seen, listing); card && !known) return {std::move(*card)};

  // A copy of a bundled story is that story.
  const BundledStory* bundled = bundled_story_in(index_.usual_folder(story.label()));
  if (bundled != nullptr && bundled->digest == seen.digest && !known) {
    seen.source = seen.place = bundled->path;
    seen.bundled_id = bundled->path.stem().string();
  }
  std::optional<ShelfCard> card = known ? *known : find_card(seen);
  if (!card) {
    // Version 1 gave no card to a bundled story or to one that was only played with --watch.
    const auto may_take = [&](const fs::path& folder) {
      return !seen.bundled_id.empty() || bundled_story_in(folder) == nullptr;
    };
    card = {.removed = true, .folder = index_.free_folder(story.label(), seen.digest, may_take)};
  }
  if (!seen.bundled_id.empty()) {
    card->bundled = true;
    card->id = seen.bundled_id;
  }
  try {
    add_build(seen, *card);
    if (listing == Listing::listed) index_.list(*card, seen.place);
    const std::vector<StoryBuild> unneeded = take_unneeded_builds(*card);
    index_.store(*card);
    for (const StoryBuild& build : unneeded) delete_build(*card, build);
  } catch (const BadInput& error) {
    return {*card, error.what()};
  }
  return {*card};
}

const StoryPlacer::BundledStory* StoryPlacer::bundled_story_in(const fs::path& folder) {
  if (!bundled_) {
    bundled_.emplace();
    for (const fs::path& path : index_.bundled()) {
      const auto story = is_world(path) ? nullptr : story_or_null(path);
      if (story) (*bundled_)[index_.usual_folder(story->label())] = {path, story->build()};
    }
  }
  const auto found = bundled_->find(folder);
  return found == bundled_->end() ? nullptr : &found->second;
}

std::optional<ShelfCard> StoryPlacer::unchanged_card(const Seen& seen, Listing listing) {
  std::optional<ShelfCard> card = read_card(index_.usual_folder(seen.story.label()));
  if (!card || (card->removed && listing == Listing::listed)) return std::nullopt;
  const auto build = find_build(*card, seen.digest);
  const bool is_known_here = seen.bundled_id.empty()
                                 ? std::ranges::count(card->sources, seen.source) != 0 ||
                                       is_inside(seen.place, card->folder)
                                 : card->bundled;
  const bool is_newest = build != card->builds.end() && build->file == card->path;
  return is_newest && is_known_here && !has_better_files(seen, build->file) ? card : std::nullopt;
}

std::optional<ShelfCard> StoryPlacer::find_card(const Seen& seen) {
  for (const auto& [key, value] :
       {std::pair(CardKey::bundled_id, seen.bundled_id), {CardKey::digest, seen.digest}}) {
    const std::vector<const ShelfCard*> cards = index_.find(key, value);
    if (!cards.empty()) return *cards.front();
  }
  for (const ShelfCard* old : index_.find(CardKey::identity, seen.story.label().identity)) {
    ShelfCard card = with_builds(*old);
    if (card.builds.empty() || card.builds.front().digest == seen.digest) return card;
  }
  if (!seen.bundled_id.empty()) return std::nullopt;

  // A card of version 1 does not say where its story came from, but its copy has the file's name.
  // Of several, the one with the shortest id was the first to be added.
  for (const auto& [key, value] :
       {std::pair(CardKey::place, seen.source), {CardKey::file_name, seen.place.filename()}}) {
    std::vector<const ShelfCard*> cards = index_.find(key, value);
    std::ranges::stable_sort(cards, {}, [](const ShelfCard* card) { return card->id.size(); });
    for (const ShelfCard* card : cards) {
      const auto before = card->label.kind == world_kind ? nullptr : story_or_null(card->path);
      if (before && is_rebuild(*before, seen.story, key == CardKey::place)) {
        return with_builds(*card);
      }
    }
  }
  return std::nullopt;
}

// Of two copies of one build, the larger has the pictures. Files of the same names that are newer
// than the shelf's, and of another size, have had their pictures changed.
bool StoryPlacer::has_better_files(const Seen& seen, const fs::path& copy) {
  if (!is_file(copy)) return true;
  ResourceFinder on_shelf;  // `finder_` would remember these folders as they were before a change.
  const std::vector<fs::path> stored = story_with_pictures(copy, on_shelf);
  const std::vector<fs::path> given = story_with_pictures(seen.place, finder_);
  if (total_size(given) >= total_size(stored)) return total_size(given) > total_size(stored);
  std::error_code absent;
  return std::ranges::equal(given, stored, {}, &fs::path::filename, &fs::path::filename) &&
         fs::last_write_time(given.back(), absent) > fs::last_write_time(stored.back(), absent);
}

// The files are written before the card that names them, so a cut-off leaves the old card true.
void StoryPlacer::add_build(const Seen& seen, ShelfCard& card) {
  refuse_special_file(seen.place);
  auto build = find_build(card, seen.digest);
  const bool is_new = build == card.builds.end();
  const bool was_newest = !is_new && build->file == card.path;
  const bool is_from_source = std::ranges::count(card.sources, seen.source) != 0;
  const bool is_newest = is_new || was_newest || is_from_source || !seen.bundled_id.empty();
  const bool is_copied = is_new || has_better_files(seen, build->file);
  if (is_copied) {
    const fs::path folder = !is_new               ? build->file.parent_path()
                            : card.builds.empty() ? card.folder / "story"
                                                  : later_build_folder(card, seen.digest);
    make_private_folder(folder);
    for (const fs::path& file : story_with_pictures(seen.place, finder_)) {
      replace_file(folder / file.filename(), read_file(file, largest_blorb));
    }
    if (is_new) build = card.builds.insert(build, {seen.digest});
    build->file = folder / seen.place.filename();
  }
  if (!is_newest) return;
  card.path = build->file;
  if (is_copied || !was_newest) label_story(card, seen.story, seen.place, seen.source);
  if (!was_newest || card.bundled) card.sources.clear();
  if (card.bundled || (is_from_source && was_newest) || is_inside(seen.source, index_.root()))
    return;
  if (card.sources.size() == most_sources) card.sources.erase(card.sources.begin());
  card.sources.push_back(seen.source);
}

void label_story(ShelfCard& card, const Cartridge& story, const fs::path& file,
                 const fs::path& source) {
  card.label = story.label();
  card.banner_was_read = true;
  const bool is_bare =
      card.label.author.empty() && card.label.title == printable(file.stem().string());
  if (!is_bare) return;
  const Banner banner = read_banner(story).value_or(Banner{printable(source.stem().string())});
  if (!banner.title.empty()) card.label.title = banner.title;
  card.label.author = banner.author;
  if (card.label.headline.empty()) card.label.headline = banner.headline;
}

std::shared_ptr<const Cartridge> load_build(const ShelfCard& card, const std::string& digest,
                                            const std::optional<fs::path>& blorb) {
  const auto build = digest.empty() ? card.builds.begin() : find_build(card, digest);
  auto story = build == card.builds.end() ? nullptr : story_or_null(build->file, blorb);
  if (!story || story->build() != build->digest) {
    throw BadInput("it was saved with a build of the story that is not on the shelf");
  }
  return story;
}

}  // namespace twinlamp
