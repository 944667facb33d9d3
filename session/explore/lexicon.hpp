// The words that exploration may type: both sides' vocabularies, as whole words.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "twinlamp/session/compare/difference.hpp"

namespace twinlamp {

class Lexicon {
 public:
  /// The passages supply the ends of words that a story's dictionary has cut short.
  Lexicon(const Both<const Cartridge*>& cartridges, const Both<std::vector<Passage>>& passages);

  const Vocabulary& words() const { return words_; }
  bool is_verb(const std::string& word) const { return verbs_.contains(word); }
  bool is_noun(const std::string& word) const { return nouns_.contains(word); }
  bool is_direction(const std::string& word) const { return directions_.contains(word); }
  bool is_preposition(const std::string& word) const { return prepositions_.contains(word); }

  /// What the text names, each as a run of known words such as "brass lantern", in lower case.
  std::vector<std::string> things_in(std::string_view text) const;

 private:
  using WordSet = std::unordered_set<std::string>;

  Vocabulary words_;
  WordSet verbs_;
  WordSet nouns_;  ///< With every longer form that the passages use.
  WordSet directions_;
  WordSet prepositions_;
};

}  // namespace twinlamp
