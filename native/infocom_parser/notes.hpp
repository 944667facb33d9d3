// What the Infocom parser remembers between lines. It is all kept as words, in the memory that a
// turn lends it, so that it goes into snapshots and saves and outlives edits to the world.
#pragma once

#include "twinlamp/native/infocom_parser/question.hpp"

namespace twinlamp::native::infocom_parser {

class Notes {
 public:
  enum Note {
    last_words,     ///< From the start of the last sentence to the end of its line.
    unknown_at,     ///< The position among those of a word that OOPS may replace.
    last_sentence,  ///< Empty if it was not understood.
    last_actor,
    last_noun,
    question_sentence,  ///< Empty if no question is waiting.
    question_clause,
    question_noun,
    note_count,
  };

  Notes(std::vector<std::string>& memory, const Lexicon& lexicon);

  std::string& operator[](Note note) const { return memory_[note]; }
  std::size_t number(Note note) const;

  bool has_question() const { return !memory_[question_sentence].empty(); }
  Question question() const;
  void ask(const Question& question) const;
  void drop_question() const { memory_[question_sentence].clear(); }

  Sentence sentence(Note note) const;
  void set_sentence(Note note, const Sentence& sentence) const;

 private:
  std::vector<std::string>& memory_;
  const Lexicon& lexicon_;
};

}  // namespace twinlamp::native::infocom_parser
