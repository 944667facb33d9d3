#include "twinlamp/native/infocom_parser/memory.hpp"

#include <algorithm>
#include <charconv>

namespace twinlamp::native::infocom_parser {
namespace {

constexpr char end_of_field = '\n';
constexpr char has_phrase = '+';

int number_in(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// A field that is missing, as from a damaged save, reads as empty.
std::string_view next_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find(end_of_field));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

}  // namespace

Memory::Memory(std::vector<std::string>& fields, const Lexicon& lexicon)
    : fields_(fields), lexicon_(lexicon) {
  fields_.resize(field_count);
}

std::size_t Memory::number(Field which) const { return number_in(fields_[which]); }

Question Memory::question() const {
  return {sentence(question_sentence), number(question_clause) == 0 ? 0 : 1,
          lexicon_.token(fields_[question_noun])};
}

void Memory::ask(const Question& question) const {
  set_sentence(question_sentence, question.sentence);
  fields_[question_clause] = std::to_string(question.clause);
  fields_[question_noun] = question.noun.typed;
}

Sentence Memory::sentence(Field which) const {
  std::string_view text = fields_[which];
  Sentence read(lexicon_);
  read.verb = lexicon_.token(next_field(text));
  read.direction = lexicon_.token(next_field(text));
  read.clause_count = std::clamp(number_in(next_field(text)), 0, 2);
  read.from_answer = !next_field(text).empty();
  for (Clause& clause : read.clauses) {
    clause.preposition = number_in(next_field(text));
    const std::string_view phrase = next_field(text);
    if (phrase.starts_with(has_phrase)) clause.phrase = lexicon_.split(phrase.substr(1));
  }
  return read;
}

void Memory::set_sentence(Field which, const Sentence& sentence) const {
  std::string& text = fields_[which];
  text.clear();
  const auto add = [&](std::string_view field) { (text += field) += end_of_field; };
  add(sentence.verb.typed);
  add(sentence.direction.typed);
  add(std::to_string(sentence.clause_count));
  add(sentence.from_answer ? "pieced" : "");
  for (const Clause& clause : sentence.clauses) {
    add(std::to_string(clause.preposition));
    add(clause.phrase ? has_phrase + spelling_of(*clause.phrase) : "");
  }
}

}  // namespace twinlamp::native::infocom_parser
