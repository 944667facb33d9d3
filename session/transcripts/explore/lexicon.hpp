// The words that an exploration may type: those of both sides' vocabularies. A story's dictionary
// keeps only the start of a long word, such as "lanter", so each is first made whole again.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/transcripts/compare/difference.hpp"

namespace twinlamp::exploring {

class Lexicon {
 public:
  /// The passages are searched for whole words that start as the dictionary's entries do.
  Lexicon(const Both<const Cartridge*>& cartridges, const Both<std::vector<Passage>>& passages);

  const Vocabulary& words() const { return words_; }
  bool is_verb(const std::string& word) const { return (parts_of(word) & verb) != 0; }
  bool is_noun(const std::string& word) const { return (parts_of(word) & noun) != 0; }
  bool is_direction(const std::string& word) const { return (parts_of(word) & direction) != 0; }
  bool is_preposition(const std::string& word) const { return (parts_of(word) & preposition) != 0; }

  /// What the text names, each as a run of known words such as "brass lantern", in lower case.
  std::vector<std::string> things_in(std::string_view text) const;
  /// The same for everything that the object tree puts in the player's room, seen or not.
  std::vector<std::string> things_around(const Session& session) const;

 private:
  /// Parts of speech, as bits.
  enum Part : unsigned { verb = 1, noun = 2, direction = 4, preposition = 8 };
  using PartsByWord = std::unordered_map<std::string, unsigned>;

  /// What either side takes the word for.
  unsigned parts_of(const std::string& word) const;

  Both<Vocabulary> vocabularies_;
  Vocabulary words_;
  Both<PartsByWord> entries_;
  /// Every word of every reply is looked up, so those that the games print are worked out first.
  PartsByWord known_;
};

/// A story does not say whether it understood a command. So a command is taken as understood if it
/// had no unknown word and the count of moves went up, or the game shows no such count.
bool was_understood(const Reply& reply, std::optional<int> moves_before, std::optional<int> moves);

}  // namespace twinlamp::exploring
