// The words that exploration may type: both sides' vocabularies, as whole words.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "twinlamp/session/compare/difference.hpp"

namespace twinlamp::exploring {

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
  /// The same for everything that the object tree puts in the player's room, seen or not.
  std::vector<std::string> things_around(const Session& session) const;

 private:
  /// Words to recognise, of which some stand for every word that starts so.
  struct WordSet {
    std::unordered_set<std::string> whole;
    std::unordered_set<std::string> stumps;
    std::set<std::size_t> stump_sizes;

    bool contains(const std::string& word) const;
  };

  Vocabulary words_;
  WordSet verbs_;
  WordSet nouns_;
  WordSet directions_;
  WordSet prepositions_;
};

/// A story does not say whether it understood a command, but one that it did not takes no time.
bool was_understood(const Reply& reply, std::optional<int> moves_before, std::optional<int> moves);

}  // namespace twinlamp::exploring
