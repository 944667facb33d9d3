// A question that the parser has asked, and how the next line answers it. After "unlock door" and
// "What do you want to unlock the door with?", the line "key" supplies the missing clause. After
// "push button" and "Which button?", the line "red" adds an adjective to the clause that was there.
#pragma once

#include "twinlamp/native/infocom_parser/sentence.hpp"

namespace twinlamp::native::infocom_parser {

struct Question {
  Sentence sentence;
  int clause = 0;
  /// The noun that fitted several things. If it is blank, the clause was left out.
  TypedWord noun;
};

/// The sentence as the reply completes it, or nothing if the reply is simply a new command.
std::optional<Sentence> answer(Question question, const ParsedSentence& reply,
                               const Syntax& syntax);

}  // namespace twinlamp::native::infocom_parser
