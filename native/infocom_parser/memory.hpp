// What the Infocom parser remembers between lines, for AGAIN, OOPS and the answers to its
// questions. It is all kept as text in `Turn::memory`, so that it goes into snapshots and saves,
// and still makes sense after the world has been edited. Saves rely on the order of the fields.
#pragma once

#include "twinlamp/native/infocom_parser/question.hpp"

namespace twinlamp::native::infocom_parser {

class Memory {
 public:
  enum Field {
    last_words,     ///< From the start of the last sentence to the end of its line.
    unknown_at,     ///< The position among those of a word that OOPS may replace.
    last_sentence,  ///< Empty if it was not understood.
    last_actor,
    last_noun,
    question_sentence,  ///< Empty if no question is waiting.
    question_clause,
    question_noun,
    field_count,
  };

  Memory(std::vector<std::string>& fields, const Lexicon& lexicon);

  std::string& operator[](Field which) const { return fields_[which]; }
  std::size_t number(Field which) const;

  bool has_question() const { return !fields_[question_sentence].empty(); }
  Question question() const;
  void ask(const Question& question) const;
  void drop_question() const { fields_[question_sentence].clear(); }

  Sentence sentence(Field which) const;
  void set_sentence(Field which, const Sentence& sentence) const;

 private:
  std::vector<std::string>& fields_;
  const Lexicon& lexicon_;
};

}  // namespace twinlamp::native::infocom_parser
