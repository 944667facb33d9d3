#include "twinlamp/session/interface/vocabulary.hpp"

#include <algorithm>
#include <array>

namespace twinlamp {

std::string_view Vocabulary::entry_for(std::string_view word) const {
  // No entry that is cut off starts another, so only the last one up to the word can start it.
  const auto after = cut_off.upper_bound(word);
  if (after == cut_off.begin()) return word;
  const std::string& entry = *std::prev(after);
  return word.starts_with(entry) ? word.substr(0, entry.size()) : word;
}

std::vector<std::string> Vocabulary::completions(const std::string& entry,
                                                 const std::set<std::string>& words) const {
  std::vector<std::string> found;
  if (!cut_off.contains(entry)) return found;
  for (auto at = words.upper_bound(entry); at != words.end() && at->starts_with(entry); ++at) {
    found.push_back(*at);
  }
  return found;
}

bool Vocabulary::is_out_of_game(std::string_view verb) {
  constexpr std::size_t shortest_cut = 6;
  constexpr std::array<std::string_view, 10> verbs{"q",          "quit",    "recording", "replay",
                                                   "restart",    "restore", "save",      "script",
                                                   "transcript", "undo"};
  return std::ranges::any_of(verbs, [verb](std::string_view whole) {
    return verb == whole || (verb.size() >= shortest_cut && whole.starts_with(verb));
  });
}

}  // namespace twinlamp
