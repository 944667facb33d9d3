// The story's objects, as the rooms and things of a world.
#pragma once

#include "twinlamp/session/cartridges/borrowing/borrowed_texts.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"

namespace twinlamp::porting {

/// A world document with the entities, and the traits and directions that they use.
native::Node borrow_entities(const StoryBorrowing& borrowing, const SourceStory& source,
                             BorrowedTexts& texts, BorrowedWords& words);

}  // namespace twinlamp::porting
