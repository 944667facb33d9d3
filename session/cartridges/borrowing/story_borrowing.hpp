// What a port calls the numbered parts of its story: its `borrow` key, looked up in one release.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

/// One of the world's names, for one of the story's numbers.
struct Named {
  std::string name;
  native::SourceLocation place;
};
using NameTable = std::map<int, Named>;

struct BorrowedTrait {
  std::string name;
  int attribute = -1;
  bool when_absent = false;
  const zmachine::WordRecord* word = nullptr;  ///< In place of an attribute: what answers to it.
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
  bool is_early = false;
  std::vector<native::Node> jobs;  ///< Each is keyed by the job, and lists its words.
  NameTable blanks;                ///< By the attribute that a slot would guess from.
  std::size_t longest_line = std::string::npos;
  bool verbless_answers = false;
  native::SourceLocation place;
};

struct StoryBorrowing {
  NameTable rooms;
  NameTable things;
  NameTable directions;
  NameTable conditions;  ///< By the global variable that an exit tests.
  std::vector<BorrowedTrait> traits;
  std::vector<BorrowedProperty> properties;
  std::optional<BorrowedGrammar> grammar;

  /// The room or thing of that number, or null.
  const Named* object(int number) const;
  /// The number of the room or thing of that name, or 0.
  int object_called(std::string_view name) const;
  /// The property that holds the object's exit in that direction, or null.
  const zmachine::PropertyRecord* exit_of(const zmachine::ObjectRecord& room,
                                          std::string_view direction) const;
};

/// What is not found is left out, and is a mistake unless the key says that the story lacks it. A
/// bundled library's words, directions and actions may be missing too, since no story has them all.
StoryBorrowing look_up(const BorrowKey& key, const SourceStory& source, native::Mistakes& mistakes);

}  // namespace twinlamp::porting
