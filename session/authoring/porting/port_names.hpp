// The names that a new port gives to its story's objects, directions and actions, and what it finds
// each by. Those that its library has named already keep their names.
#pragma once

#include <map>
#include <set>
#include <string>

#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/cartridges/borrowing/story_borrowing.hpp"

namespace twinlamp::porting {

struct PortNames {
  bool uses_infocom_library = false;
  StoryBorrowing borrowing;  ///< Everything that has a name, the library's included.

  // What the port's own tables say of each name, as YAML.
  std::map<std::string, std::string> rooms;
  std::map<std::string, std::string> things;
  std::map<std::string, std::string> directions;
  std::map<std::string, std::string> actions;

  std::set<std::string> lacking;  ///< The library's things and strings that the story lacks.
  std::set<std::string> library_strings;  ///< The fingerprints in the rest of its strings.
  std::set<std::string> taken;

  /// An id like that one which nothing else has. It is then taken.
  std::string fresh_id(const std::string& wanted);
  /// These are empty for one that has no name.
  std::string object(int number) const;
  std::string action(int number) const;
};

PortNames name_parts(const SourceStory& source, const Survey& found);

/// A sentence for each action that the grammar leads to, such as "put _ in _".
std::map<int, std::string> action_sentences(const SourceStory& source);

/// The text as a YAML scalar, in quotes if it needs them.
std::string yaml_scalar(std::string_view text);

}  // namespace twinlamp::porting
