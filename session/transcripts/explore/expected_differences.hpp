// Applies a file of expected differences to an exploration. A line such as "turn 0" names a turn of
// the script, which means nothing on a route of the explorer's own. So what differed on that turn
// is noted, and is then expected wherever the very same words differ again.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "twinlamp/session/transcripts/compare/expectations.hpp"

namespace twinlamp::exploring {

class ExpectedDifferences {
 public:
  /// Both must outlive this.
  ExpectedDifferences(const Expectations& expectations, const Leniency& leniency)
      : expectations_(expectations), leniency_(leniency) {}

  /// Tells of a difference on the script. The index of each line that fits it is added to `met`.
  void learn_from_script(const Difference& difference, std::uint32_t seed,
                         std::set<std::size_t>& met);
  void learn_from(const ExpectedDifferences& other) {
    changes_.insert(other.changes_.begin(), other.changes_.end());
  }

  bool include(const Difference& difference, std::uint32_t seed) const;

 private:
  std::string changed_words(const Difference& difference) const;

  const Expectations& expectations_;
  const Leniency& leniency_;
  std::set<std::string> changes_;  ///< The changed words of each that was met on the script.
};

}  // namespace twinlamp::exploring
