// Fits a sentence to a line of grammar. This goes by what words can mean, and never by what is in
// sight, so that a muddled sentence and an absent thing are told apart.
#pragma once

#include <array>
#include <optional>

#include "twinlamp/native/parser/sentence.hpp"

namespace twinlamp::native {

struct Match {
  const GrammarLine* line = nullptr;
  std::array<Span, 2> phrases;  ///< For the slots, in order. One that was left out is empty.
  std::size_t elements = 0;     ///< How many were typed before the sentence ran out.
  std::size_t start = 0;
  std::size_t end = 0;  ///< Where any next command starts.

  bool is_whole() const { return elements == line->elements.size(); }
};

/// The first line that fits whole, or else one that the sentence is the start of.
std::optional<Match> match(const World& world, const TypedLine& typed, Span sentence);

/// Where the phrases that can name things, from the start of the span, come to an end.
std::size_t end_of_phrases(const World& world, const TypedLine& typed, Span span);

}  // namespace twinlamp::native
