#include "twinlamp/zmachine/objects/player_finder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

namespace twinlamp::zmachine {
namespace {

constexpr int global_count = 240;
/// A damaged tree may have a circle in it.
constexpr int deepest_nesting = 8;

constexpr std::array<std::string_view, 9> player_names{"(self object)", "yourself", "you",
                                                       "self",          "me",       "player",
                                                       "adventurer",    "cretin",   "protagonist"};

bool is_word_character(char byte) { return std::isalnum(static_cast<Byte>(byte)) != 0; }

/// Whether a field of the status line starts with the name, in any letter case. A field follows the
/// start of a row, two spaces, or a label's colon.
bool starts_a_field(std::string_view name, std::string_view text) {
  const auto same = [](Byte a, Byte b) { return std::tolower(a) == std::tolower(b); };
  if (name.empty()) return false;
  for (std::size_t at = 0, end = name.size(); end <= text.size(); ++at, ++end) {
    if (text[at] == ' ' && name.front() != ' ') continue;
    if (at >= 2 && (text[at - 1] != ' ' || (text[at - 2] != ' ' && text[at - 2] != ':'))) continue;
    if (at == 1 && text[0] != ' ') continue;
    if (std::ranges::equal(name, text.substr(at, name.size()), same))
      if (end == text.size() || !is_word_character(text[end])) return true;
  }
  return false;
}

class PlayerFinder {
 public:
  PlayerFinder(const Memory& memory, const ObjectTable& objects, StringCache& strings)
      : objects_(objects),
        strings_(strings),
        by_inform_(memory.story().is_by_inform6()),
        holders_(objects.count() + 1U) {
    held_.reserve(global_count);
    for (int global = 0; global < global_count; ++global) {
      const Word value = load_word(memory.low() + memory.global_address(global));
      if (objects.contains(value) && holders_[value]++ == 0) held_.push_back(value);
    }
  }

  FoundRoom find(std::string_view status_text) {
    FoundRoom best;
    Evidence strongest;
    for (const Word player : held_) {
      const Word room = room_around(player);
      if (room == 0 || holders_[room] == 0) continue;
      const Evidence evidence = weigh(player, room, status_text);
      if (evidence <= strongest) continue;
      strongest = evidence;
      best = {room, evidence.room_is_shown, player};
    }
    return best;
  }

 private:
  /// The earlier fields count for more.
  struct Evidence {
    bool room_is_shown = false;
    bool has_players_name = false;
    bool is_called_it = false;  ///< As the player is in many of Infocom's games.
    int holders = 0;
    auto operator<=>(const Evidence&) const = default;
  };

  Word parent_of(Word object) const {
    const Word parent = objects_.link(object, Link::parent);
    return objects_.contains(parent) ? parent : 0;
  }

  /// It is valid until the next call.
  std::string_view name_of(Word object) {
    return strings_.counted_string_at(objects_.property_table(object)).utf8;
  }

  /// Inform's rooms are inside nothing, and Infocom's are all inside one object. Inform 5 left no
  /// mark, so it is known by having no object round the one that the player is in.
  Word room_around(Word object) const {
    Word outermost = parent_of(object);
    Word inside_that = outermost;
    for (int depth = 0; outermost != 0 && parent_of(outermost) != 0; ++depth) {
      if (depth == deepest_nesting) return 0;
      inside_that = std::exchange(outermost, parent_of(outermost));
    }
    return by_inform_ ? outermost : inside_that;
  }

  Evidence weigh(Word player, Word room, std::string_view status_text) {
    Evidence evidence{.room_is_shown = starts_a_field(name_of(room), status_text),
                      .holders = holders_[player] + holders_[room]};
    const bool room_is_nameless = name_of(room).empty();
    const std::string_view name = name_of(player);
    // Infocom's games also have a "yourself" that is never in a room, for the word ME.
    evidence.has_players_name =
        std::ranges::count(player_names, name) != 0 && (by_inform_ || parent_of(room) != 0);
    evidence.is_called_it = name == "it" && (evidence.room_is_shown || parent_of(room) != 0);
    const bool is_like_inform7 =
        by_inform_ && room_is_nameless && holders_[player] >= 2 && holders_[room] >= 2;
    const bool counts = evidence.room_is_shown || evidence.has_players_name ||
                        (evidence.is_called_it && holders_[room] >= 2) || is_like_inform7;
    return counts ? evidence : Evidence{};
  }

  const ObjectTable& objects_;
  StringCache& strings_;
  bool by_inform_;
  std::vector<Byte> holders_;  ///< How many globals hold each object.
  std::vector<Word> held_;
};

}  // namespace

FoundRoom find_players_room(const Memory& memory, const ObjectTable& objects, StringCache& strings,
                            std::string_view status_text) {
  return PlayerFinder(memory, objects, strings).find(status_text);
}

}  // namespace twinlamp::zmachine
