// The story that a port borrows from: finding the player's copy, and what is read out of it.
#pragma once

#include <memory>

#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"
#include "twinlamp/session/interface/load_options.hpp"
#include "twinlamp/zmachine/inspect/code.hpp"
#include "twinlamp/zmachine/inspect/objects.hpp"
#include "twinlamp/zmachine/inspect/words.hpp"

namespace twinlamp::porting {

struct SourceStory {
  explicit SourceStory(zmachine::Story whole) : story(std::move(whole)) {}

  bool has_string(zmachine::Address address) const;
  /// A list of objects or adjectives, of which Infocom's version 3 gives each a byte.
  std::vector<zmachine::Word> numbers_in(const zmachine::PropertyRecord& property) const;
  bool is_inform() const { return words.dialect() == zmachine::Dialect::inform; }

  zmachine::Story story;
  zmachine::StoryView view{story};
  zmachine::ObjectList objects{view};
  zmachine::WordList words{view};
  zmachine::CodeMap code = map_code(view);
};

/// Throws `BadInput`, saying which file is needed and how to supply it.
std::shared_ptr<const SourceStory> find_source_story(const WantedStory& wanted,
                                                     const StorySources& sources);

}  // namespace twinlamp::porting
