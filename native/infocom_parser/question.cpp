#include "twinlamp/native/infocom_parser/question.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

/// A line, read as an answer.
struct Answer {
  Clause clause;
  int clause_count = 0;
  /// It repeats the verb, or starts with an adjective that was mistaken for one.
  bool whole_line = false;
  const Tokens& words;

  std::optional<Tokens> phrase() const { return whole_line ? words : clause.phrase; }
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
  std::optional<Tokens>& phrase = sentence.clauses[question.clause].phrase;
  sentence.clause_count = sentence.clauses[1].phrase ? 2 : 1;

  std::optional<Token> adjective;
  bool named = false;
  for (const Token& token : given.phrase().value_or(Tokens())) {
    if (!adjective && (token->adjective != 0 || token->does(job::all | job::one))) {
      adjective = token;
    } else if (token->does(job::one) || token.entry == question.noun.entry) {
      named = true;
      break;
    } else if (token->noun) {
      phrase = given.clause.phrase;
      return true;
    }
  }
  if (!adjective) return named;
  Tokens narrowed;
  for (const Token& token : phrase.value_or(Tokens())) {
    if (token.entry == question.noun.entry) narrowed.push_back(*adjective);
    narrowed.push_back(token);
  }
  phrase = std::move(narrowed);
  return true;
}

}  // namespace

std::optional<Sentence> answer(Question question, const Cut& reply) {
  const Sentence& said = reply.sentence;
  Answer given{said.clauses[0], said.clause_count, false, reply.words};
  if (said.verb->verb == question.sentence.verb->verb || said.verb->adjective != 0) {
    given.whole_line = true;
  } else if (said.verb->noun && said.clause_count == 0) {
    given.clause.phrase = reply.words;
    given.clause_count = 1;
  } else if (said.verb->verb != 0) {
    return std::nullopt;
  }
  if (given.clause_count == 2) return std::nullopt;
  if ((question.noun.is_known() ? narrow_clause : supply_clause)(question, given)) {
    question.sentence.pieced = true;
    return question.sentence;
  }
  if (!question.noun.is_known() || !given.whole_line || said.clause_count > 0) return std::nullopt;
  // The verb alone chooses nothing, and having been read as a phrase it stays one.
  Sentence muddled = said;
  muddled.clauses[0].phrase = reply.words;
  muddled.clause_count = 1;
  return muddled;
}

}  // namespace twinlamp::native::infocom_parser
