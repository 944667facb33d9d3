// A sentence that is waiting for the player to finish it, and how the next line may do so.
#pragma once

#include "twinlamp/native/infocom_parser/sentence.hpp"

namespace twinlamp::native::infocom_parser {

struct Question {
  Sentence sentence;
  int clause = 0;
  /// The noun that fitted several things. If it is blank, the clause was left out.
  Token noun;
};

/// The sentence that the line makes, or nothing if it is simply a new command.
std::optional<Sentence> answer(Question question, const Cut& reply);

}  // namespace twinlamp::native::infocom_parser
