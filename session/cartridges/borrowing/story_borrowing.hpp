// A world's `borrow` key, read and checked: which story it borrows from, and what it calls the
// story's numbered parts. docs/porting.md gives the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/native/definition/definition.hpp"

namespace twinlamp::porting {

struct WantedStory {
  std::string title;
  std::string sha256;
  int release = 0;
  std::string serial;
  std::string source;  ///< A sentence on where to get it.
  std::string file;    ///< Where the porter keeps it, from the file that says so.
  native::SourceLocation place;
};

/// One of the world's names, for one of the story's numbers.
struct Named {
  std::string name;
  native::SourceLocation place;
};
using NameTable = std::map<int, Named>;

struct BorrowedTrait {
  std::string name;
  int attribute = 0;
  bool when_absent = false;
};

enum class Reading { number, text, thing, things, nouns, adjectives, mentions, found_in, sibling };

struct BorrowedProperty {
  std::string name;
  Reading reading = Reading::number;
  int number = 0;
};

struct BorrowedGrammar {
  NameTable actions;
  std::string walking;
  std::vector<native::Node> jobs;  ///< Each is keyed by the job, and lists its words.
  NameTable blanks;                ///< By the attribute that a slot would guess from.
  std::size_t longest_line = std::string::npos;
  native::SourceLocation place;
};

struct StoryBorrowing {
  WantedStory story;
  NameTable rooms;
  NameTable things;
  NameTable directions;
  NameTable conditions;  ///< By the global variable that an exit tests.
  std::vector<BorrowedTrait> traits;
  std::vector<BorrowedProperty> properties;
  std::vector<native::Node> strings;
  std::optional<BorrowedGrammar> grammar;

  /// The room or thing of that number, or null.
  const Named* object(int number) const;
};

/// Takes the key out of every file that has it. Empty if none has. Throws `native::BadWorld`.
std::optional<StoryBorrowing> take_borrowing(native::Definition& definition);

}  // namespace twinlamp::porting
