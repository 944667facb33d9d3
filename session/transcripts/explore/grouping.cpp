#include "twinlamp/session/transcripts/explore/grouping.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

constexpr std::size_t words_compared = 4;

using Words = std::vector<std::string_view>;

std::string first_words(Words::const_iterator word, Words::const_iterator end,
                        const Lexicon* without_nouns) {
  std::string key;
  for (std::size_t count = 0; word != end && count < words_compared; ++word) {
    const bool is_number = word->front() >= '0' && word->front() <= '9';
    if (without_nouns && without_nouns->is_noun(lower_case(*word))) continue;
    key += is_number ? "#" : *word;
    key += ' ';
    ++count;
  }
  return key;
}

std::string ranges_of(const std::vector<Draw>& draws, std::size_t at) {
  return at < draws.size() ? std::to_string(draws[at].range) : "none";
}

std::string dice_key(const DiceParting& parting) {
  const auto& [a, b] = parting.draws;
  const std::size_t at = std::ranges::mismatch(a, b).in1 - a.begin();
  return fmt::format("dice {} {}", ranges_of(a, at), ranges_of(b, at));
}

/// For replies whose words are the same, the characters at which they part.
std::string punctuation_key(const std::string& a, const std::string& b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  const std::size_t at = in_a - a.begin();
  const std::size_t from = at - std::min<std::size_t>(at, 6);
  return fmt::format("{}|{}", a.substr(from, at - from + 1), b.substr(at, 1));
}

}  // namespace

std::string group_key(const Difference& difference, const Lexicon& lexicon) {
  const auto& [a_answer, b_answer] = difference.answers;
  if (difference.fault) return a_answer.failure + '|' + b_answer.failure;
  const bool text_agrees =
      same_text(a_answer.text, b_answer.text) && a_answer.windows == b_answer.windows;
  // Once the dice have parted, any turn that draws differs for that one reason.
  const bool by_earlier_draw =
      difference.drew && difference.dice && difference.dice->turn < difference.turn;
  const bool by_dice = by_earlier_draw || (text_agrees && difference.dice);
  if (by_dice) return dice_key(*difference.dice);

  const std::string a_text = text_agrees ? a_answer.note : a_answer.text + a_answer.windows;
  const std::string b_text = text_agrees ? b_answer.note : b_answer.text + b_answer.windows;
  const Words a = words_in(a_text);
  const Words b = words_in(b_text);
  if (a == b) return punctuation_key(a_text, b_text);
  const auto [a_from, b_from] = std::ranges::mismatch(a, b);
  const auto [a_to, b_to] = std::mismatch(a.rbegin(), std::reverse_iterator(a_from), b.rbegin(),
                                          std::reverse_iterator(b_from));
  const std::string key =
      first_words(a_from, a_to.base(), &lexicon) + '|' + first_words(b_from, b_to.base(), &lexicon);
  if (key != "|") return key;
  return first_words(a_from, a_to.base(), nullptr) + '|' +
         first_words(b_from, b_to.base(), nullptr);
}

}  // namespace twinlamp::exploring
