// Finds what the phrases of a matched sentence stand for. Which things are in sight, and which suit
// a slot, are for the world's `find` and `guess` to say.
#pragma once

#include <variant>

#include "twinlamp/native/parser/matching.hpp"
#include "twinlamp/native/parser/miss.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {

struct Resolution {
  Value nouns;           ///< A list of what the noun's slot named.
  bool several = false;  ///< The player said ALL, or named more than one thing.
  int times = 1;         ///< How often the command is to be carried out, as in WAIT 3.
};

/// Also sets the noun and second of the turn's command.
std::variant<Resolution, Miss> resolve(Turn& turn, const TypedLine& typed, const Match& match);

}  // namespace twinlamp::native
