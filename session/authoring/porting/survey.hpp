// Works out what a story's numbered attributes and properties mean.
#pragma once

#include <set>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

/// A line of the `borrow` key, in the terms of the standard library.
struct BorrowingLine {
  std::string name;
  std::string value;
};

struct Survey {
  std::map<int, std::string> directions;  ///< By property.
  std::set<int> rooms;
  std::vector<BorrowingLine> attributes;
  std::vector<BorrowingLine> properties;
};

Survey survey(const SourceStory& source);

/// The room that an exit of code or a door most likely leads to, or 0.
int likely_destination(const SourceStory& source, const Survey& found, int room,
                       const zmachine::PropertyRecord& exit);

}  // namespace twinlamp::porting
