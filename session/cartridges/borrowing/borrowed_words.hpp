// The story's dictionary and grammar, as a world's. A world that borrows the grammar is read by the
// Infocom parser with the story's own words; any other gets them as nouns for the standard parser.
#pragma once

#include <unordered_map>

#include "twinlamp/native/infocom_parser/syntax.hpp"
#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

namespace twinlamp::porting {

/// The letters and digits of a name in lower case, with an underscore between its words.
std::string as_id(std::string_view name);

class BorrowedWords {
 public:
  BorrowedWords(const StoryBorrowing& borrowing, std::shared_ptr<const SourceStory> source);

  // Each notes an entity's words, and returns those that belong in its definition.
  native::Node nouns(const std::string& entity, const std::vector<zmachine::Word>& addresses);
  native::Node adjectives(const std::string& entity, const zmachine::PropertyRecord& property);

  /// Only for a borrowing that has a grammar.
  native::infocom_parser::Syntax syntax(native::Mistakes& mistakes);

 private:
  native::infocom_parser::Naming& naming_of(const std::string& entity);
  void list_in_full(native::Node& list, const zmachine::WordRecord& word) const;
  void add_entries(native::Mistakes& mistakes);
  void add_patterns(native::Mistakes& mistakes);

  const StoryBorrowing& borrowing_;
  std::shared_ptr<const SourceStory> source_;
  native::infocom_parser::Syntax syntax_;
  /// The dictionary keeps only the start of a long word, so the rest comes from the story's prose.
  std::unordered_map<zmachine::EncodedWord, std::vector<std::string>> spellings_;
};

}  // namespace twinlamp::porting
