#include "twinlamp/native/infocom_parser/notes.hpp"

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

Notes::Notes(std::vector<std::string>& memory, const Lexicon& lexicon)
    : memory_(memory), lexicon_(lexicon) {
  memory_.resize(note_count);
}

std::size_t Notes::number(Note note) const { return number_in(memory_[note]); }

Question Notes::question() const {
  return {sentence(question_sentence), number(question_clause) == 0 ? 0 : 1,
          lexicon_.token(memory_[question_noun])};
}

void Notes::ask(const Question& question) const {
  set_sentence(question_sentence, question.sentence);
  memory_[question_clause] = std::to_string(question.clause);
  memory_[question_noun] = question.noun.typed;
}

Sentence Notes::sentence(Note note) const {
  std::string_view text = memory_[note];
  Sentence read(lexicon_);
  read.verb = lexicon_.token(next_field(text));
  read.direction = lexicon_.token(next_field(text));
  read.clause_count = std::clamp(number_in(next_field(text)), 0, 2);
  read.pieced = !next_field(text).empty();
  for (Clause& clause : read.clauses) {
    clause.preposition = number_in(next_field(text));
    const std::string_view phrase = next_field(text);
    if (phrase.starts_with(has_phrase)) clause.phrase = lexicon_.split(phrase.substr(1));
  }
  return read;
}

void Notes::set_sentence(Note note, const Sentence& sentence) const {
  std::string& text = memory_[note];
  text.clear();
  const auto add = [&](std::string_view field) { (text += field) += end_of_field; };
  add(sentence.verb.typed);
  add(sentence.direction.typed);
  add(std::to_string(sentence.clause_count));
  add(sentence.pieced ? "pieced" : "");
  for (const Clause& clause : sentence.clauses) {
    add(std::to_string(clause.preposition));
    add(clause.phrase ? has_phrase + spelling_of(*clause.phrase) : "");
  }
}

}  // namespace twinlamp::native::infocom_parser
