// Finds what the phrases of a matched sentence stand for. Which things are in sight, and which suit
// a slot, are for the world's `find` and `guess` to say.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "twinlamp/native/parser/matching.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

/// Why a sentence was not carried out.
struct Miss {
  std::string_view message;  ///< The id of the text that says so.
  std::vector<Value> arguments;
  std::string_view unknown_word;

  /// Where in the sentence the answer to a question, or a correction, belongs.
  struct Gap {
    std::size_t at = 0;  ///< The term that it goes before.
    std::string lead;    ///< Words to put before it: " with", after "unlock door".
    bool takes_any_words = false;
  };
  std::optional<Gap> gap;
};

struct Resolution {
  Value nouns;           ///< A list of what the noun's slot named.
  bool several = false;  ///< The player said ALL, or named more than one thing.
};

/// Also sets the noun and second of the turn's command.
std::variant<Resolution, Miss> resolve(Turn& turn, const TypedLine& typed, const Match& match);

}  // namespace twinlamp::native
