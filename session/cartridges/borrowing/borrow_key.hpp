// A world's `borrow` key as it is written, gathered from all of its files and libraries. Nothing
// here looks at the story. docs/porting.md gives the format.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/definition.hpp"

namespace twinlamp::porting {

struct SourceStory;

struct WantedStory {
  std::string title;
  std::string sha256;
  int release = 0;
  std::string serial;
  std::string source;  ///< A sentence on where to get it.
  std::string file;    ///< Where the porter keeps it, from the file that says so.
  native::SourceLocation place;
};

/// The entries of one table, later layers' first. One that a later layer replaces is not there.
using Entries = std::vector<native::Node>;

struct GrammarKey {
  Entries actions;
  Entries words;
  Entries blanks;
  std::optional<native::Node> walking;
  std::optional<native::Node> parser;
  std::optional<native::Node> longest_line;
  std::optional<native::Node> verbless_answers;
  native::SourceLocation place;
};

struct BorrowKey {
  Entries rooms;
  Entries things;
  Entries directions;
  Entries conditions;
  Entries attributes;
  Entries properties;
  Entries strings;
  std::optional<GrammarKey> grammar;
  std::set<std::string, std::less<>> lacks;  ///< Things and strings that need not be found.
};

/// The releases that a port takes, its main one first. Empty if the world borrows nothing. Throws
/// `native::BadWorld`.
std::vector<WantedStory> wanted_stories(native::Definition& definition);

/// Takes the key out of every file that has it. A file that is only for some stories is dropped,
/// or if this is one of them, laid over the others of its layer. Throws `native::BadWorld`.
BorrowKey take_borrow_key(native::Definition& definition, const SourceStory& source);

/// "is_empty" for "is_empty(thing)".
inline std::string_view bare_name(std::string_view key) { return key.substr(0, key.find('(')); }

}  // namespace twinlamp::porting
