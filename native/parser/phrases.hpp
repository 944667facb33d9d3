// Divides a list of things, such as "the brass lamp and 3 coins", into its phrases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "twinlamp/native/parser/sentence.hpp"

namespace twinlamp::native {

/// One item of a list of things, such as "the brass lamp", "it" or "all coins".
struct Phrase {
  TermRange span;
  std::vector<Value> words;  ///< Its nouns and adjectives, as `find` is given them.
  const Term* pronoun = nullptr;
  /// The number that it starts with. That is in `words` too if it could be part of a name.
  std::optional<std::int32_t> count;
  std::size_t location = 0;  ///< In "dial on radio", the index in `words` of "radio". Otherwise 0.
  bool all = false;
  bool plural = false;
  bool excepted = false;
};

std::vector<Phrase> phrases_in(const TypedLine& typed, TermRange span);

}  // namespace twinlamp::native
