// Finds the objects that a port names. Each is given by its number, or by clues that hold in any
// release: its name, and if several have that name, its place or its words.
#pragma once

#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

namespace twinlamp::porting {

/// Fills in the rooms and things of a borrowing that has its directions and properties already.
void find_objects(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
                  native::Mistakes& mistakes);

/// Whether the word is one of the object's nouns or adjectives.
bool answers_to(const SourceStory& source, const StoryBorrowing& borrowing,
                const zmachine::ObjectRecord& object, std::string_view typed);

}  // namespace twinlamp::porting
