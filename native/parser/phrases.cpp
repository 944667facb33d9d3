#include "twinlamp/native/parser/phrases.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::native {
namespace {

void add_term(Phrase& phrase, const Term& term) {
  const bool is_count = term.number && phrase.words.empty() && !phrase.count;
  if (is_count) phrase.count = term.number;
  if (term.has(Use::all)) {
    phrase.all = true;
  } else if (term.has(Use::pronoun)) {
    phrase.pronoun = &term;
  } else if (term.has(Use::stand_in)) {
    if (phrase.words.empty() && (!is_count || term.has(Use::noun)))
      phrase.words.emplace_back(term.word);
  } else if (term.has(Use::noun)) {
    // The answer "dial of radio" to "Which dial?" makes "dial of radio dial".
    if (!exists(term.word) || std::ranges::count(phrase.words, Value(term.word)) == 0)
      phrase.words.emplace_back(term.word);
    phrase.plural = phrase.plural || (term.has(Use::plural) && phrase.location == 0);
  } else if (term.has(Use::location) && phrase.location == 0) {
    phrase.location = phrase.words.size();
  }
}

}  // namespace

std::vector<Phrase> phrases_in(const TypedLine& typed, TermRange span) {
  std::vector<Phrase> phrases;
  bool excepted = false;
  bool starts_phrase = true;
  for (std::size_t at = span.begin; at < span.end; ++at) {
    const Term& term = typed[at];
    if (typed.is_link(at) || (term.has(Use::noise) && !term.has(Use::noun))) continue;
    if (term.joins() || term.has(Use::except)) {
      excepted = excepted || term.has(Use::except);
      starts_phrase = true;
      continue;
    }
    if (std::exchange(starts_phrase, false))
      phrases.push_back({.span = {at, at}, .excepted = excepted});
    phrases.back().span.end = at + 1;
    add_term(phrases.back(), term);
  }
  return phrases;
}

}  // namespace twinlamp::native
