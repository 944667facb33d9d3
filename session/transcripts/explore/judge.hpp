// Decides which of an exploration's differences count, and which are alike.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "twinlamp/session/transcripts/compare/expectations.hpp"
#include "twinlamp/session/transcripts/explore/lexicon.hpp"

namespace twinlamp::exploring {

/// Equal for differences that are alike: the first few words at which the replies part, without
/// numbers or the names of things.
std::string likeness(const Difference& difference, const Lexicon& lexicon);

class Judge {
 public:
  Judge(const Expectations& expectations, const Lexicon& lexicon)
      : expectations_(expectations), lexicon_(lexicon) {}

  /// Turn numbers mean nothing off the script, so a difference that is expected by its turn there
  /// is from then on expected by its likeness.
  void learn_from_script(const Difference& difference, std::uint32_t seed,
                         std::set<std::size_t>& met);

  void learn_from(const Judge& other) {
    excused_.insert(other.excused_.begin(), other.excused_.end());
  }

  bool excuses(const Difference& difference) const;
  std::string likeness_of(const Difference& difference) const {
    return likeness(difference, lexicon_);
  }

 private:
  const Expectations& expectations_;
  const Lexicon& lexicon_;
  std::set<std::string> excused_;
};

}  // namespace twinlamp::exploring
