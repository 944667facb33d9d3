// Fits a sentence to a line of grammar. Only the words' possible meanings count here, and not what
// is in sight. So "take lamp" matches even when the lamp is elsewhere, and the player is later told
// that it is not here, and not that the sentence makes no sense.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "twinlamp/native/parser/sentence.hpp"

namespace twinlamp::native {

struct Match {
  const GrammarLine* line = nullptr;
  std::array<TermRange, 2> phrases;  ///< For the slots, in order. One that was left out is empty.
  std::size_t elements = 0;          ///< How many of the line's elements the sentence has.
  std::size_t start = 0;
  std::size_t end = 0;  ///< Where any next command starts.

  bool is_whole() const { return elements == line->elements.size(); }
};

/// A lenient phrase may have a count ("3 coins") or a location ("dial on radio"). It is tried only
/// if no line fits otherwise, so that "put dial on radio" keeps its plain meaning.
enum class Phrasing : std::uint8_t { strict, lenient };

/// The first line of grammar that fits whole. Failing that, one that the sentence is the start of,
/// as "unlock door" is of `unlock <thing> with <held>`, so that the rest can be guessed or asked
/// for.
std::optional<Match> match(const World& world, const TypedLine& typed, TermRange sentence);

/// The first line with a `<text otherwise>` slot that fits whole.
std::optional<Match> match_otherwise(const World& world, const TypedLine& typed,
                                     TermRange sentence);

/// Where the list of things at the start of the span ends: in "lamp and key in box", after "key".
std::size_t end_of_phrases(const World& world, const TypedLine& typed, TermRange span,
                           Phrasing phrasing = Phrasing::strict);

}  // namespace twinlamp::native
