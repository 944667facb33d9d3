#include "twinlamp/session/transcripts/explore/expected_differences.hpp"

#include <algorithm>

namespace twinlamp::exploring {

std::string ExpectedDifferences::changed_words(const Difference& difference) const {
  const std::string a = full_text(difference.answers[0]);
  const std::string b = full_text(difference.answers[1]);
  const WordDiff diff = diff_words(a, b, leniency_);
  std::string words;
  for (const auto& [begin, end] : diff.a) words += '-' + a.substr(begin, end - begin) + '\n';
  for (const auto& [begin, end] : diff.b) words += '+' + b.substr(begin, end - begin) + '\n';
  // Windows may differ in their layout alone.
  return words.empty() ? a + b : words;
}

void ExpectedDifferences::learn_from_script(const Difference& difference, std::uint32_t seed,
                                            std::set<std::size_t>& met) {
  if (is_expected(expectations_, difference, seed, met)) changes_.insert(changed_words(difference));
}

bool ExpectedDifferences::include(const Difference& difference, std::uint32_t seed) const {
  if (difference.fault) return false;
  const auto fits = [&](const Expectation& expectation) {
    return !expectation.turn && expectation.fits(difference, seed);
  };
  return std::ranges::any_of(expectations_, fits) ||
         (!changes_.empty() && changes_.contains(changed_words(difference)));
}

}  // namespace twinlamp::exploring
