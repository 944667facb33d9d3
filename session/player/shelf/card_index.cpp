#include "twinlamp/session/player/shelf/card_index.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <sys/file.h>

#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view card_file = "cartridge.json";

}  // namespace

std::optional<ShelfCard> read_card(const fs::path& folder) {
  const fs::path file = folder / card_file;
  if (!is_file(file)) return std::nullopt;
  try {
    ShelfCard card = decode_shelf_card(read_file(file), folder);
    // Version 1 kept the path as it was given, which may have been that of a world.yaml.
    if (card.label.kind == world_kind && !card.sketch) card.path = world_root(card.path);
    return card;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

std::vector<ShelfCard> read_cards(const fs::path& root) {
  std::vector<ShelfCard> cards;
  for (const fs::path& folder : paths_in(root)) {
    if (auto card = read_card(folder)) cards.push_back(std::move(*card));
  }
  return cards;
}

CardIndex::CardIndex(fs::path root)
    : root_(std::move(root)), bundled_(paths_in(bundled_folder())) {}

void CardIndex::load() {
  if (std::exchange(loaded_, true)) return;
  try {
    make_private_folder(root_);
    make_private(root_);  // Version 1 left its folders open to all.
    lock_.reset(std::fopen(root_.c_str(), "re"));
  } catch (const BadInput&) {
    lock_.reset();  // A shelf that cannot be written needs no lock, and `store` says why.
  }
  if (lock_) flock(fileno(lock_.get()), LOCK_EX);
  for (const fs::path& path : bundled_) ids_.insert(path.stem().string());
  for (ShelfCard& card : read_cards(root_)) {
    if (!card.removed) ids_.insert(card.id);
    by_folder_[card.folder] = cards_.size();
    cards_.push_back(std::move(card));
    for (Entry& entry : entries_for(cards_.size() - 1)) by_key_.insert(std::move(entry));
  }
}

std::vector<CardIndex::Entry> CardIndex::entries_for(std::size_t number) const {
  const ShelfCard& card = cards_[number];
  std::vector<Entry> entries;
  const auto add = [&](CardKey key, const std::string& value) {
    if (!value.empty()) entries.emplace_back(key, value, number);
  };
  if (card.bundled) add(CardKey::bundled_id, card.id);
  if (card.label.kind == world_kind) {
    if (!card.bundled) add(CardKey::place, card.path);
    if (card.sketch) add(CardKey::digest, card.sketch->digest);
    if (card.sketch) add(CardKey::ifid, card.sketch->ifid);
    return entries;
  }
  for (const StoryBuild& build : card.builds) add(CardKey::digest, build.digest);
  for (const fs::path& source : card.sources) add(CardKey::place, source);
  if (card.builds.empty()) add(CardKey::identity, card.label.identity);
  if (card.sources.empty() && !card.bundled) add(CardKey::file_name, card.path.filename());
  return entries;
}

const std::deque<ShelfCard>& CardIndex::all() {
  load();
  return cards_;
}

std::vector<const ShelfCard*> CardIndex::find(CardKey key, const std::string& value) {
  load();
  std::vector<const ShelfCard*> found;
  const auto end = by_key_.lower_bound({key, value, cards_.size()});
  for (auto entry = by_key_.lower_bound({key, value, 0}); entry != end; ++entry) {
    found.push_back(&cards_[std::get<std::size_t>(*entry)]);
  }
  return found;
}

bool CardIndex::has(CardKey key, const std::string& value) {
  load();
  return by_key_.lower_bound({key, value, 0}) != by_key_.lower_bound({key, value, cards_.size()});
}

std::string CardIndex::bundled_id(const fs::path& path) const {
  std::error_code absent;
  for (const fs::path& each : bundled_) {
    if (fs::equivalent(each, path, absent)) return each.stem().string();
  }
  return "";
}

fs::path CardIndex::usual_folder(const CartridgeLabel& label) const {
  return root_ / file_name_for(lower_case(label.identity));
}

fs::path CardIndex::other_folder(const CartridgeLabel& label, std::string_view distinction) const {
  return fmt::format("{}~{:08x}", usual_folder(label).string(), checksum_of(distinction));
}

fs::path CardIndex::free_folder(const CartridgeLabel& label, std::string_view distinction,
                                const std::function<bool(const fs::path&)>& may_take) {
  load();
  fs::path folder = usual_folder(label);
  if (!by_folder_.contains(folder) && may_take(folder)) return folder;
  const fs::path other = other_folder(label, distinction);
  folder = other;
  for (int copy = 2; by_folder_.contains(folder) || (is_there(folder) && !may_take(folder));) {
    folder = fmt::format("{}-{}", other.string(), copy++);
  }
  return folder;
}

void CardIndex::list(ShelfCard& card, const fs::path& path) {
  if (!std::exchange(card.removed, false) || card.bundled) return;
  load();
  std::string stem = slug(path.stem().string());
  if (stem.empty()) stem = "cartridge";
  card.id = ids_.contains(stem) ? slug(path.filename().string()) : stem;
  int& copy = copies_.try_emplace(stem, 1).first->second;
  while (card.id.empty() || !ids_.insert(card.id).second) {
    card.id = fmt::format("{}-{}", stem, ++copy);
  }
}

void CardIndex::store(const ShelfCard& card) {
  load();
  const std::string bytes = encode(card);
  const auto known = by_folder_.find(card.folder);
  const bool is_new = known == by_folder_.end();
  if (!is_new && encode(cards_[known->second]) == bytes) return;
  make_private_folder(card.folder);
  make_private(card.folder);
  if (is_new && is_there(card.folder / card_file)) keep_aside(card.folder / card_file);
  replace_file(card.folder / card_file, bytes);

  const std::size_t number = is_new ? cards_.size() : known->second;
  if (is_new) {
    by_folder_[card.folder] = number;
    cards_.push_back(card);
  } else {
    for (const Entry& entry : entries_for(number)) by_key_.erase(entry);
    if (card.removed && !cards_[number].removed) ids_.erase(cards_[number].id);
    cards_[number] = card;
  }
  for (Entry& entry : entries_for(number)) by_key_.insert(std::move(entry));
}

}  // namespace twinlamp
