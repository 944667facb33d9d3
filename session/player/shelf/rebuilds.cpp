#include "twinlamp/session/player/shelf/rebuilds.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Texts = std::set<std::string>;

std::size_t number_in_both(const Texts& a, const Texts& b) {
  return std::ranges::count_if(a, [&](const std::string& text) { return b.contains(text); });
}

Texts words_known_to(const Cartridge& story) {
  const Vocabulary vocabulary = story.vocabulary();
  Texts words(vocabulary.verbs.begin(), vocabulary.verbs.end());
  words.insert(vocabulary.nouns.begin(), vocabulary.nouns.end());
  return words;
}

/// Without the prompt and the line of release and serial numbers, which any two stories may share.
Texts opening_lines_of(const Cartridge& story) {
  const std::unique_ptr<Session> session = story.open({.seed = 1, .step_budget = 5'000'000});
  const std::string opening = session->start().main.text;
  Texts lines;
  for (std::string_view rest = opening; !rest.empty();) {
    const std::string_view line = trimmed(take_until(rest, '\n'));
    if (!line.empty() && line != ">" && !line.starts_with("Release ")) lines.emplace(line);
  }
  return lines;
}

}  // namespace

bool is_rebuild(const Cartridge& before, const Cartridge& after, bool same_file) {
  if (!before.label().ifid.empty() && !after.label().ifid.empty()) {
    return before.label().ifid == after.label().ifid;
  }
  if (before.label().title != after.label().title) return false;

  // A handful of words or lines can all change in one edit, and so they prove nothing.
  constexpr std::size_t enough_words = 20;
  constexpr std::size_t enough_lines = 3;
  const Texts old_words = words_known_to(before);
  const Texts new_words = words_known_to(after);
  const std::size_t fewer = std::min(old_words.size(), new_words.size());
  if (fewer >= enough_words && 4 * number_in_both(old_words, new_words) < 3 * fewer) return false;

  const Texts old_lines = opening_lines_of(before);
  const Texts new_lines = opening_lines_of(after);
  return (same_file && std::min(old_lines.size(), new_lines.size()) < enough_lines) ||
         number_in_both(old_lines, new_lines) > 0;
}

}  // namespace twinlamp
