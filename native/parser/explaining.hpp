// Works out why a sentence fits no line of grammar.
#pragma once

#include <cstddef>
#include <optional>

#include "twinlamp/native/parser/miss.hpp"
#include "twinlamp/native/parser/sentence.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

/// Gives the miss for the first word that neither the world nor the scene's prose has. If there is
/// none, it marks the words of the prose, and any stray verbs, as nouns, so that "x pebbles" can be
/// matched after all.
std::optional<Miss> account_for_words(Turn& turn, TypedLine& typed, TermRange sentence);

/// Says that the start of a command made sense, and that the rest, up to `end`, did not.
Miss miss_for_rest(Turn& turn, const TypedLine& typed, TermRange understood, std::size_t end);

/// For a sentence of known words: says how much of it made sense, or else what its verb takes.
Miss explain_mismatch(Turn& turn, const TypedLine& typed, TermRange sentence);

}  // namespace twinlamp::native
