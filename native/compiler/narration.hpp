// Retells the stock messages in the person and tense that a world's `narration` asks for. It is
// done once, as they are compiled, from the language's table of `conjugations`. With the row
//
//   is|are|are|am / was|were|were|was
//
// the first person and the past tense make "{actor:is|are}" into "{actor:was|were|was}", whose
// third choice is the player's, and make "{~is}", which has no subject to agree with, into "was".
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/native/world/names.hpp"

namespace twinlamp::native {

class Narration {
 public:
  /// Reads `narration` and `conjugations` from a merged world.
  Narration(const Node& root, Mistakes& mistakes);

  /// 1, 2 or 3.
  int person() const { return person_; }
  /// Whether the world asks for any narration, so that it has the table.
  bool is_set() const { return !verbs_.empty(); }

  /// The word of a `{~word}` or a `{~present/past}` in the world's tense. Empty if that needs a row
  /// that the table lacks.
  std::optional<std::string> in_tense(std::string_view word) const;

  /// The choices of a `{subject:singular|plural}`, with a third for the player, and if `move_tense`
  /// in the world's tense. Empty if they are not the forms of any verb in the table.
  std::optional<std::vector<std::string>> conjugated(const std::vector<std::string>& choices,
                                                     bool move_tense) const;

 private:
  enum Form { singular, plural, second_person, first_person };
  enum Tense { present, past };
  using Verb = std::array<std::array<std::string, 4>, 2>;  ///< By tense and form.

  struct Entry {
    std::size_t verb = 0;
    Tense tense = present;
    Form form = singular;
  };

  void add_verb(const Node& row, Mistakes& mistakes);
  /// The phrase with each of its singular verbs in another form.
  std::string in_form(std::string_view phrase, Form form, Tense earliest) const;

  int person_ = 2;
  Tense tense_ = present;
  std::vector<Verb> verbs_;
  Names<Entry> singulars_;
  Names<Entry> presents_;
};

}  // namespace twinlamp::native
