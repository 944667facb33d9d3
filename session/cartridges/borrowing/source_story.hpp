// The story that a port borrows from: finding the player's copy, and what is read out of it.
#pragma once

#include <memory>

#include "twinlamp/session/cartridges/borrowing/borrow_key.hpp"
#include "twinlamp/session/interface/load_options.hpp"
#include "twinlamp/zmachine/inspect/code.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"
#include "twinlamp/zmachine/inspect/objects.hpp"
#include "twinlamp/zmachine/inspect/words.hpp"

namespace twinlamp::porting {

struct SourceStory {
  explicit SourceStory(zmachine::Story whole) : story(std::move(whole)) {}

  bool has_string(zmachine::Address address) const;
  /// The address of the string or routine that a property holds, or 0.
  zmachine::Address string_in(const zmachine::PropertyRecord& property) const;
  zmachine::Address routine_in(const zmachine::PropertyRecord& property) const;
  /// A list of objects or adjectives, of which Infocom's version 3 gives each a byte.
  std::vector<zmachine::Word> numbers_in(const zmachine::PropertyRecord& property) const;
  /// The dictionary's entry for a word as a player would type it, or null.
  const zmachine::WordRecord* word(std::string_view typed) const;
  /// The line that takes a sentence such as "put _ in _", or null.
  const zmachine::GrammarLine* grammar_line(std::string_view sentence) const;
  bool is_inform() const { return words.dialect() == zmachine::Dialect::inform; }

  zmachine::Story story;
  zmachine::StoryView view{story};
  zmachine::ObjectList objects{view};
  zmachine::WordList words{view};
  zmachine::CodeMap code = map_code(view);
  std::vector<zmachine::VerbRecord> grammar = read_grammar(view, words);
};

/// Finds any one of those releases. Throws `BadInput`, saying which file is needed and how to
/// supply it.
std::shared_ptr<const SourceStory> find_source_story(const std::vector<WantedStory>& releases,
                                                     const StorySources& sources);

}  // namespace twinlamp::porting
