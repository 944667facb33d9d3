// A story's dictionary, with what its compiler recorded about each word.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/zmachine/inspect/story_view.hpp"

namespace twinlamp::zmachine {

/// The Standard leaves a word's data and the grammar tables to the compiler. ZILF follows Infocom.
enum class Dialect { infocom, inform };

struct WordRecord {
  Word address = 0;
  EncodedWord encoded = 0;
  std::string text;
  std::span<const Byte> data;  ///< Within the view's memory.

  bool noun = false;
  bool filler = false;  ///< A word that the parser treats by name or passes over, such as "the".
  // Synonyms share a number. A direction's is the property that holds its exit.
  std::optional<int> verb;
  std::optional<int> adjective;
  std::optional<int> preposition;
  std::optional<int> direction;
};

class WordList {
 public:
  /// The view must outlive this.
  explicit WordList(const StoryView& view);

  Dialect dialect() const { return dialect_; }
  const std::string& separators() const { return separators_; }
  const std::vector<WordRecord>& all() const { return words_; }
  /// Null unless an entry starts at that address.
  const WordRecord* at(Address address) const;

 private:
  Dialect dialect_ = Dialect::infocom;
  std::string separators_;
  std::vector<WordRecord> words_;
};

}  // namespace twinlamp::zmachine
