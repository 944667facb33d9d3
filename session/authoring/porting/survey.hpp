// Works out what a story's numbered attributes and properties mean, and how play begins.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

struct SurveyedProperty {
  std::string name;
  std::string reading;  ///< As the `borrow` key has it.
  int number = 0;
};

/// A portable thing for experiments, with a noun that no other object has.
struct Sample {
  int object = 0;
  std::string noun;
  std::string name;
};

struct Survey {
  std::map<int, std::string> directions;  ///< By property, in the standard library's words.
  std::set<int> rooms;
  /// By the Infocom library's name for the trait, or where it has none, the standard library's.
  std::map<std::string, int> attributes;
  std::vector<SurveyedProperty> properties;
  /// The attribute that marks a slot which may be left empty. Any that no thing has will do, and
  /// Zork uses `ruined`.
  int blank = -1;
  int first_room = 0;
  int player = 0;  ///< 0 if it was not found.
  /// The objects that the story moves before the first command, with where it puts them.
  std::map<int, int> moved_at_start;
  std::vector<Sample> samples;  ///< Three, the roomiest first, or none.

  /// These give -1 for one that was not found.
  int attribute(const std::string& trait) const;
  int property(const std::string& name) const;
};

Survey survey(const SourceStory& source);

}  // namespace twinlamp::porting
