// Finds the first sentence of a line, with its verb and clauses. Only the words' parts of speech
// count here; no thing is looked for yet. "Put lamp in case then go north" gives the verb "put",
// the clauses "lamp" and "in" + "case", and "go north" as the rest.
#pragma once

#include <array>
#include <variant>

#include "twinlamp/native/infocom_parser/lexicon.hpp"

namespace twinlamp::native::infocom_parser {

struct Clause {
  int preposition = 0;
  std::optional<TypedWords> phrase;
};

struct Sentence {
  TypedWord verb;  ///< Blank if there is none.
  TypedWord direction;
  std::array<Clause, 2> clauses;
  int clause_count = 0;
  bool from_answer = false;  ///< It was put together from a question and its answer.

  explicit Sentence(const Lexicon& lexicon) : verb{&lexicon.blank()}, direction{&lexicon.blank()} {}
};

/// A sentence, and what else was learnt in finding it.
struct ParsedSentence {
  Sentence sentence;
  /// From the start of the sentence to the end of its first clause, if it has one.
  TypedWords words;
  TypedWords rest;  ///< What is left of the line.
  int number = 0;   ///< The value of any digits that were typed.
  bool ends_in_preposition = false;
  bool verb_implied = false;  ///< It is the TELL that "robot, go north" stands for.
};

struct ParseError {
  enum class Cause { unknown_word, misused_word, too_many_clauses, order_without_comma };
  Cause cause = Cause::unknown_word;
  std::size_t position = 0;
};

struct ParseContext {
  bool is_early = false;   ///< As in `Syntax`.
  bool answering = false;  ///< A question is waiting, so a phrase may stand without a verb.
  bool ordering = false;   ///< The words are for a character to obey.
  bool quoted = false;     ///< Inside quotation marks. Parsing changes it at each one.
};

std::variant<ParsedSentence, ParseError> parse_sentence(TypedWords tokens, const Lexicon& lexicon,
                                                        ParseContext& context);

}  // namespace twinlamp::native::infocom_parser
