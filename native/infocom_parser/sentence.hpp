// Cutting a line into sentences by its words' parts of speech, before anything is looked for.
#pragma once

#include <array>
#include <variant>

#include "twinlamp/native/infocom_parser/lexicon.hpp"

namespace twinlamp::native::infocom_parser {

struct Clause {
  int preposition = 0;
  std::optional<Tokens> phrase;
};

struct Sentence {
  Token verb;  ///< Blank if there is none.
  Token direction;
  std::array<Clause, 2> clauses;
  int clause_count = 0;
  bool pieced = false;  ///< It was put together from a question and its answer.

  explicit Sentence(const Lexicon& lexicon) : verb{&lexicon.blank()}, direction{&lexicon.blank()} {}
};

/// A sentence, and what else was learnt in finding it.
struct Cut {
  Sentence sentence;
  Tokens words;  ///< From the start of the sentence to the end of its first clause, if it has one.
  Tokens rest;   ///< Of the line.
  int number = 0;
  bool ends_in_preposition = false;
};

struct BadSentence {
  enum class Fault { unknown_word, misused_word, too_many_clauses, order_without_comma };
  Fault fault = Fault::unknown_word;
  std::size_t position = 0;
};

struct CutContext {
  bool answering = false;  ///< A question is waiting, so a phrase may stand without a verb.
  bool ordering = false;   ///< The words are for a character to obey.
  bool quoted = false;     ///< Cutting changes this at each quotation mark.
};

std::variant<Cut, BadSentence> cut_sentence(Tokens tokens, const Lexicon& lexicon,
                                            CutContext& context);

}  // namespace twinlamp::native::infocom_parser
