#include "twinlamp/session/player/sync/synced_game.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t key_digits = 16;

std::string bundled_world_name(const std::string& id) { return "bundled " + id; }

std::string world_name(const ShelfCard& card) {
  if (card.bundled) return bundled_world_name(card.id);
  if (!card.label.ifid.empty()) return "ifid " + card.label.ifid;
  // The label's title may be a translation's.
  const bool states_title = card.sketch && !card.sketch->title.empty();
  return "world " + card.label.identity + '\n' +
         (states_title ? card.sketch->title : card.label.title);
}

/// Two worlds on one shelf never share saves, so of those with one name only the first has it.
std::string world_key(const ShelfCard& card, const std::vector<ShelfCard>& cards) {
  const std::string name = world_name(card);
  const bool is_later = std::ranges::any_of(cards, [&](const ShelfCard& other) {
    return other.label.kind == world_kind && other.folder != card.folder &&
           world_name(other) == name &&
           std::tie(other.removed, other.folder) < std::tie(card.removed, card.folder);
  });
  return short_digest(is_later ? name + '\n' + card.folder.filename().string() : name, key_digits);
}

/// Gives a cartridge its card, as playing it would, if it loads and `is_wanted`.
template <class IsWanted>
void place_unplayed(const std::filesystem::path& root, const std::filesystem::path& path,
                    IsWanted is_wanted) {
  try {
    const auto cartridge = load_cartridge(path, {.story = {.search = search_shelf}});
    if (is_wanted(*cartridge)) Shelf(root).place(path, *cartridge, Listing::as_before);
  } catch (const BadInput&) {
    return;  // It cannot be played either, and playing it says why.
  }
}

}  // namespace

std::string SyncedGame::key_for(const std::string& build) const {
  return is_story && build.size() >= key_digits ? build.substr(0, key_digits) : keys.front();
}

SyncedGame synced_game(const ShelfCard& card, const std::vector<ShelfCard>& cards) {
  SyncedGame game{card.folder, card.title(), card.label.kind != world_kind};
  if (!game.is_story) game.keys = {world_key(card, cards)};
  for (const StoryBuild& build : card.builds)
    game.keys.push_back(build.digest.substr(0, key_digits));
  if (!card.builds.empty()) game.first_build = card.builds.front().digest;
  return game;
}

std::vector<SyncedGame> synced_games(const std::filesystem::path& root,
                                     const VersionSet& versions) {
  std::set<std::string> keys;
  for (const auto& [id, version] : versions.all()) keys.insert(id.game);
  std::set<std::string> bundled_with_cards;
  for (const ShelfCard& card : read_cards(root)) {
    if (card.bundled) bundled_with_cards.insert(card.id);
    if (card.sketch || !card.builds.empty()) continue;
    place_unplayed(root, card.path, [](const Cartridge&) { return true; });
  }
  const CardIndex index(root);
  for (const std::filesystem::path& path : index.bundled()) {
    const std::string id = path.stem();
    if (bundled_with_cards.contains(id)) continue;
    // A world is slow to load, but its folder and its key both follow from its id.
    if (is_world(path) && !is_there(index.usual_folder({.identity = id})) &&
        !keys.contains(short_digest(bundled_world_name(id), key_digits))) {
      continue;
    }
    place_unplayed(root, path, [&](const Cartridge& cartridge) {
      return is_world(path) || is_there(index.usual_folder(cartridge.label())) ||
             keys.contains(cartridge.build().substr(0, key_digits));
    });
  }
  const std::vector<ShelfCard> cards = read_cards(root);
  std::vector<SyncedGame> games;
  for (const ShelfCard& card : cards) {
    SyncedGame game = synced_game(card, cards);
    if (!game.keys.empty()) games.push_back(std::move(game));
  }
  return games;
}

}  // namespace twinlamp
