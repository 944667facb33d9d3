// Finds the objects that a port names. Each is given by its number, or by clues that hold in any
// release: its name, and if several have that name, its place or its words.
#pragma once

#include <unordered_map>

#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

namespace twinlamp::porting {

class ObjectIndex {
 public:
  using Objects = std::vector<const zmachine::ObjectRecord*>;

  /// The story must outlive this.
  explicit ObjectIndex(const SourceStory& source);

  /// Those that fit a number, a name or a mapping of clues, in the order of the tree. None fits a
  /// clue that mentions an object which the borrowing has not named.
  Objects fitting(const native::Node& clues, const StoryBorrowing& borrowing) const;

 private:
  const SourceStory& source_;
  Objects all_;
  std::unordered_map<std::string_view, Objects> by_name_;
};

/// Fills in the rooms and things of a borrowing that has its directions and properties already.
void find_objects(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
                  native::Mistakes& mistakes);

/// Whether the word is one of the object's nouns or adjectives.
bool answers_to(const SourceStory& source, const StoryBorrowing& borrowing,
                const zmachine::ObjectRecord& object, const zmachine::WordRecord& word);

}  // namespace twinlamp::porting
