// Whether two replies say the same thing, and which of their words differ if not.
#pragma once

#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/pattern.hpp"

namespace twinlamp {

/// What does not count as a difference, besides white space and line wrapping.
struct Leniency {
  bool ignore_case = false;
  bool ignore_quotes = false;  ///< Straight or curly, single or double.
  std::vector<Pattern> masks;  ///< Whatever matches is left out.
};

/// Any run of white space equals any other. One that holds a line break also equals none, since
/// wrapping may break a word.
bool same_text(std::string_view a, std::string_view b, const Leniency& leniency = {});

/// The changed runs of words on each side, in order.
struct WordDiff {
  std::vector<Span> a;
  std::vector<Span> b;
};

WordDiff diff_words(std::string_view a, std::string_view b, const Leniency& leniency = {});

}  // namespace twinlamp
