#include "twinlamp/session/player/shelf/world_placer.hpp"

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>

#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/native/state/save_format.hpp"
#include "twinlamp/native/state/saves.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

/// The entities that the folder's autosave places, or failing that a named save.
std::set<std::string> entities_saved_in(const fs::path& folder) {
  for (const fs::path& within : {folder, folder / "saves"}) {
    for (const fs::path& file : paths_in(within)) {
      if (!is_file(file) || (file.stem() != "autosave" && file.extension() != ".save")) continue;
      try {
        const std::string snapshot = decode_saved_game(read_file(file)).snapshot;
        const std::size_t start = snapshot.find(native::save_format::magic);
        if (start == snapshot.npos) continue;
        std::set<std::string> ids = native::entities_placed_by(snapshot.substr(start));
        ids.erase("player");
        return ids;
      } catch (const BadInput&) {
        continue;  // Playing the world reports the damage.
      } catch (const native::BadWorld&) {
        continue;
      }
    }
  }
  return {};
}

/// Where there is no sketch, the saves themselves are the evidence of whose they are.
double share_of_saves_that_fits(const fs::path& folder, const WorldSketch& world) {
  return share_defined(entities_saved_in(folder), world);
}

/// How well a card of version 1 fits, or nothing if it is another world's.
std::optional<double> fit_without_sketch(const ShelfCard& card, const WorldSketch& world,
                                         bool same_place) {
  // A world that states no id or title has both from its file's or folder's name.
  const bool same_id = card.label.identity == world.id;
  const bool same_title = card.label.title == world.title;
  const bool never_named =
      world.id.empty() && world.title.empty() && card.label.title == card.label.identity;
  if (!same_place && !same_id && !same_title && !never_named) return std::nullopt;
  const double share = share_of_saves_that_fits(card.folder, world);
  const bool is_sure = same_place && (same_id || same_title || never_named);
  if (is_sure ? share == 0 : share < 0.75) return std::nullopt;
  // A world that changed its id was given a second folder, and it is that one which is in use.
  return (share + same_id) / 2;
}

std::optional<double> fit_of(const ShelfCard& card, const WorldSketch& world, bool same_place) {
  if (!card.sketch) return fit_without_sketch(card, world, same_place);
  if (!could_have_become(*card.sketch, world, same_place)) return std::nullopt;
  return likeness(*card.sketch, world);
}

const ShelfCard* best_fit(const std::vector<const ShelfCard*>& cards, const WorldSketch& world,
                          bool same_place) {
  const ShelfCard* best = nullptr;
  std::pair best_score(-1.0, false);
  for (const ShelfCard* card : cards) {
    const std::optional<double> fit = fit_of(*card, world, same_place);
    if (!fit || std::pair(*fit, !card->removed) <= best_score) continue;
    best = card;
    best_score = {*fit, !card->removed};
  }
  return best;
}

/// The copy is made under a hidden name and then renamed, so that it is whole or absent.
void copy_saves(const fs::path& from, const fs::path& to) {
  const fs::path partial = to.parent_path() / ("." + to.filename().string());
  std::error_code error;
  fs::remove_all(partial, error);
  make_private_folder(partial);
  for (const fs::path& within : {fs::path(), fs::path("saves")}) {
    for (const fs::path& file : paths_in(from / within)) {
      const bool is_wanted =
          !within.empty() || file.stem() == "autosave" || file.stem() == "honours";
      if (!is_wanted || !is_file(file)) continue;
      make_private_folder(partial / within);
      replace_file(partial / within / file.filename(), read_file(file));
    }
  }
  fs::rename(partial, to, error);
  if (error) throw BadInput(to.string() + ": " + error.message());
}

}  // namespace

Placement WorldPlacer::place(const fs::path& path, const CartridgeLabel& label, Listing listing,
                             const ShelfCard* known) {
  std::error_code absent;
  Seen world{.place = fs::canonical(world_root(path), absent), .label = label};
  world.bundled_id = index_.bundled_id(world.place);
  world.sketch.digest = digest_of_world(path);
  if (auto card = unchanged_card(world, listing); card && !known) return {std::move(*card)};

  world.sketch = sketch_world(path);
  if (const auto bundled = bundled_source_of(world))
    return place(*bundled, label, listing, nullptr);
  const ShelfCard* old = known ? known : find_card(world);
  ShelfCard card = old ? *old : ShelfCard{.removed = true, .folder = new_folder(world)};
  card.label = label;
  card.path = world.place;
  card.sketch = shortened(world.sketch);
  card.bundled = !world.bundled_id.empty();
  if (card.bundled) card.id = world.bundled_id;
  if (absent_) std::erase(*absent_, old);
  try {
    if (const auto original = is_there(card.folder) ? std::nullopt : saves_to_copy(world)) {
      copy_saves(*original, card.folder);
    }
    // Whatever world was here before has gone, and its id must not play this one.
    for (const ShelfCard* other : index_.find(CardKey::place, world.place)) {
      if (other->folder == card.folder || other->removed) continue;
      ShelfCard unlisted = *other;
      unlisted.removed = true;
      index_.store(unlisted);
    }
    if (listing == Listing::listed) index_.list(card, world.place);
    index_.store(card);
  } catch (const BadInput& error) {
    return {card, error.what()};
  }
  return {card};
}

std::optional<ShelfCard> WorldPlacer::unchanged_card(const Seen& world, Listing listing) const {
  for (const fs::path& folder :
       {index_.usual_folder(world.label), index_.other_folder(world.label, world.place.string())}) {
    std::optional<ShelfCard> card = read_card(folder);
    if (card && card->path == world.place && card->sketch &&
        card->sketch->digest == world.sketch.digest && card->bundled != world.bundled_id.empty() &&
        (!card->removed || listing == Listing::as_before)) {
      return card;
    }
  }
  return std::nullopt;
}

const ShelfCard* WorldPlacer::find_card(const Seen& world) {
  if (!world.bundled_id.empty()) {
    const std::vector<const ShelfCard*> cards = index_.find(CardKey::bundled_id, world.bundled_id);
    return cards.empty() ? nullptr : cards.front();
  }
  const auto exactly = [&](const std::vector<const ShelfCard*>& cards) {
    const auto found = std::ranges::find_if(cards, [&](const ShelfCard* card) {
      return card->sketch && card->sketch->digest == world.sketch.digest;
    });
    return found == cards.end() ? nullptr : *found;
  };
  const std::vector<const ShelfCard*> here = index_.find(CardKey::place, world.place);
  const ShelfCard* card = exactly(here);
  if (!card && index_.has(CardKey::digest, world.sketch.digest))
    card = exactly(cards_of_absent_worlds());
  if (!card) card = best_fit(here, world.sketch, true);
  if (!card) card = card_of_other_release(world);
  return card ? card : best_fit(cards_of_absent_worlds(), world.sketch, false);
}

// A pack shares one card with its folder and with its other releases. Two folders never do.
const ShelfCard* WorldPlacer::card_of_other_release(const Seen& world) {
  const bool is_pack = is_pack_file(world.place);
  std::vector<const ShelfCard*> releases;
  for (const ShelfCard& card : index_.all()) {
    if (card.bundled || !card.sketch || !are_releases(*card.sketch, world.sketch)) continue;
    if (is_pack || is_pack_file(card.path)) releases.push_back(&card);
  }
  return best_fit(releases, world.sketch, false);
}

std::optional<fs::path> WorldPlacer::bundled_source_of(const Seen& world) const {
  if (!is_pack_file(world.place)) return std::nullopt;
  for (const fs::path& bundled : index_.bundled()) {
    if (bundled.stem() == world.label.identity && is_world_source(bundled) &&
        is_copy_of(sketch_world(bundled), world.sketch)) {
      return bundled;
    }
  }
  return std::nullopt;
}

const std::vector<const ShelfCard*>& WorldPlacer::cards_of_absent_worlds() {
  if (absent_) return *absent_;
  absent_.emplace();
  for (const ShelfCard& card : index_.all()) {
    if (card.label.kind == world_kind && !card.bundled && has_left(card)) absent_->push_back(&card);
  }
  return *absent_;
}

bool WorldPlacer::has_left(const ShelfCard& card) {
  if (!is_file(card.path) && !is_world_folder(card.path)) return true;
  try {
    const std::string digest = digest_of_world(card.path);
    if (card.sketch && card.sketch->digest == digest) return false;
    // What is there now may be another card's world, as when two folders have swapped names.
    return index_.has(CardKey::digest, digest) || !fit_of(card, sketch_world(card.path), true);
  } catch (const BadInput&) {
    return false;  // Its author is in the middle of an edit.
  }
}

// Version 1 gave no card to a bundled world or to one that was only played with --watch.
fs::path WorldPlacer::new_folder(const Seen& world) {
  const auto may_take = [&](const fs::path& folder) {
    if (!world.bundled_id.empty()) return true;
    const bool is_kept_for_bundled = std::ranges::any_of(
        index_.bundled(), [&](const fs::path& path) { return path.stem() == folder.filename(); });
    return !is_kept_for_bundled && share_of_saves_that_fits(folder, world.sketch) > 0;
  };
  return index_.free_folder(world.label, world.place.string(), may_take);
}

std::optional<fs::path> WorldPlacer::saves_to_copy(const Seen& world) {
  if (!world.bundled_id.empty()) {
    // In version 1 a bundled world shared its folder with any copy of it, whose card is there.
    const fs::path shared = index_.usual_folder(world.label);
    const bool fits = is_there(shared) && share_of_saves_that_fits(shared, world.sketch) > 0;
    return fits ? std::optional(shared) : std::nullopt;
  }
  for (const ShelfCard* card : index_.find(CardKey::ifid, world.sketch.ifid)) {
    if (is_copy_of(*card->sketch, world.sketch)) return card->folder;
  }
  return std::nullopt;
}

}  // namespace twinlamp
