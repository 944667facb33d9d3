#include "twinlamp/native/infocom_parser/question.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

/// A line, read as an answer.
struct Answer {
  Clause clause;
  int clause_count = 0;
  /// It repeats the verb, or starts with an adjective that was mistaken for one.
  bool whole_line = false;
  const TypedWords& words;
  bool may_change_noun = true;

  std::optional<TypedWords> phrase() const { return whole_line ? words : clause.phrase; }
};

bool supply_clause(Question& question, const Answer& given) {
  Clause& clause = question.sentence.clauses[question.clause];
  if (given.clause.preposition != 0 && given.clause.preposition != clause.preposition) return false;
  clause.phrase = given.phrase();
  question.sentence.clause_count = question.clause == 1 ? 2 : clause.phrase ? 1 : 0;
  return true;
}

/// An adjective is put before the noun that was asked about. Another noun replaces the phrase.
bool narrow_clause(Question& question, const Answer& given) {
  if (given.clause_count != 1 && !given.whole_line) return false;
  Sentence& sentence = question.sentence;
  std::optional<TypedWords>& phrase = sentence.clauses[question.clause].phrase;
  sentence.clause_count = sentence.clauses[1].phrase ? 2 : 1;

  std::optional<TypedWord> adjective;
  bool named = false;
  for (const TypedWord& token : given.phrase().value_or(TypedWords())) {
    if (!adjective && (token->adjective != 0 || token->does(job::all | job::one))) {
      adjective = token;
    } else if (token->does(job::one) || token.entry == question.noun.entry) {
      named = true;
      break;
    } else if (token->noun) {
      phrase = given.clause.phrase;
      return given.may_change_noun;
    }
  }
  if (!adjective) return named;
  TypedWords narrowed;
  for (const TypedWord& token : phrase.value_or(TypedWords())) {
    if (token.entry == question.noun.entry) narrowed.push_back(*adjective);
    narrowed.push_back(token);
  }
  phrase = std::move(narrowed);
  return true;
}

}  // namespace

std::optional<Sentence> answer(Question question, const ParsedSentence& reply,
                               const Syntax& syntax) {
  const Sentence& said = reply.sentence;
  const bool is_early = syntax.is_early;
  Answer given{said.clauses[0], said.clause_count, false, reply.words, !is_early};
  const bool verbless = said.verb->verb == 0 || reply.verb_implied;
  const bool repeats_verb = said.verb->verb == question.sentence.verb->verb;
  if ((repeats_verb && !is_early) || said.verb->adjective != 0 ||
      (verbless && syntax.verbless_answers)) {
    given.whole_line = true;
  } else if (said.verb->noun && said.clause_count == 0 && !is_early) {
    given.clause.phrase = reply.words;
    given.clause_count = 1;
  } else if (said.verb->verb != 0 && !repeats_verb) {
    return std::nullopt;
  }
  if (given.clause_count == 2) return std::nullopt;
  if ((question.noun.is_known() ? narrow_clause : supply_clause)(question, given)) {
    question.sentence.from_answer = true;
    return question.sentence;
  }
  if (!question.noun.is_known() || !given.whole_line || said.clause_count > 0) return std::nullopt;
  // The player repeated only the verb, which chooses nothing. Infocom's parser has by now taken
  // that word for a noun phrase as well, and goes on with it as both.
  Sentence verb_as_phrase = said;
  verb_as_phrase.clauses[0].phrase = reply.words;
  verb_as_phrase.clause_count = 1;
  return verb_as_phrase;
}

}  // namespace twinlamp::native::infocom_parser
