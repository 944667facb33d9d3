#include "twinlamp/session/player/map/room_map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/vocabulary.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::array going_verbs{"go", "walk", "run", "climb", "head"};

bool is_one_of(std::string_view word, const auto& words) {
  return std::ranges::find(words, word) != words.end();
}

/// Empty for a command that moves the player without any walking.
std::string way_of(std::string_view command) {
  const std::string lowered = lower_case(trimmed(command));
  const std::vector<std::string_view> words = words_in(lowered);
  if (words.empty() || Vocabulary::is_out_of_game(words.front())) return "";
  const bool bare = words.size() == 1 || (words.size() == 2 && is_one_of(words[0], going_verbs));
  const Direction* direction = bare ? find_direction(words.back()) : nullptr;
  return direction != nullptr ? std::string(direction->name) : lowered;
}

}  // namespace

std::size_t RoomMap::add_room(const MapRoom& room) {
  const auto [entry, is_new] = indices_.try_emplace(room, rooms_.size());
  if (is_new) rooms_.push_back(room);
  return entry->second;
}

void RoomMap::add_link(const MapLink& link) {
  if (std::max(link.from, link.to) >= rooms_.size()) {
    throw BadInput("a map has a way to a room that is not on it");
  }
  links_.insert(link);
}

std::size_t RoomMap::visit(const MapRoom& room) {
  if (room.id.empty() || indices_.contains(room)) return add_room(room);
  auto known = std::ranges::find(rooms_, room.id, &MapRoom::id);
  // The room may have been seen before, at a time when its id could not be told.
  if (known == rooms_.end()) known = std::ranges::find(rooms_, MapRoom{room.name, ""});
  if (known == rooms_.end()) return add_room(room);
  const auto index = static_cast<std::size_t>(known - rooms_.begin());
  if (lower_case(room.name) != "darkness") {
    indices_.erase(std::exchange(*known, room));
    indices_[room] = index;
  }
  return index;
}

void RoomMap::note_move(const MapRoom& from, std::string_view command, const MapRoom& to) {
  const std::size_t start = from.name.empty() ? 0 : visit(from);
  if (to.name.empty()) return;
  const std::size_t end = visit(to);
  std::string way = way_of(command);
  if (!from.name.empty() && start != end && !way.empty()) add_link({start, end, std::move(way)});
}

std::optional<std::size_t> RoomMap::find(const MapRoom& room) const {
  const auto entry = indices_.find(room);
  if (entry == indices_.end()) return std::nullopt;
  return entry->second;
}

MapRoom current_room(const Session& session) { return {session.status().room, session.room_id()}; }

}  // namespace twinlamp
