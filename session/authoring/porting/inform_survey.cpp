// Surveys a story from Inform 6, by the names that it keeps for its attributes and properties.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/authoring/porting/surveyors.hpp"

namespace twinlamp::porting {

using namespace zmachine;

std::optional<int> number_named(const std::map<int, std::string>& names, std::string_view wanted) {
  for (const auto& [number, name] : names) {
    if (name == wanted || name.starts_with(fmt::format("{}/", wanted))) return number;
  }
  return std::nullopt;
}

Survey survey_inform(const SourceStory& source) {
  const ObjectList& objects = source.objects;
  Survey found;
  for (const auto& [direction, property] : compass) {
    if (const auto number = number_named(objects.property_names(), property)) {
      found.directions[*number] = direction;
    }
  }
  const int door = number_named(objects.attribute_names(), "door").value_or(-1);
  for (const ObjectRecord& object : objects.all()) {
    if (object.parent != 0 || object.has(door) || !has_exit(object, found)) continue;
    found.rooms.insert(object.number);
    for (const PropertyRecord& property : object.properties) {
      const ObjectRecord* target = objects.find(property.values().front());
      if (found.directions.contains(property.number) && target != nullptr && !target->has(door)) {
        found.rooms.insert(target->number);
      }
    }
  }
  for (const auto& [trait, attribute] : {Pair{"fixed", "static"},
                                         {"scenery", "scenery"},
                                         {"container", "container"},
                                         {"surface", "supporter"},
                                         {"transparent", "transparent"},
                                         {"openable", "openable"},
                                         {"open", "open"},
                                         {"edible", "edible"},
                                         {"wearable", "clothing"},
                                         {"worn", "worn"},
                                         {"lit", "light"},
                                         {"hidden", "absent"},
                                         {"light_source", "switchable"},
                                         {"proper", "proper"},
                                         {"plural", "pluralname"}}) {
    if (const auto number = number_named(objects.attribute_names(), attribute)) {
      found.attributes[trait] = *number;
    }
  }
  const auto add = [&](const char* name, const char* reading, const char* property) {
    if (const auto number = number_named(objects.property_names(), property)) {
      found.properties.push_back({name, reading, *number});
    }
  };
  add("nouns", "nouns", "name");
  add("description", "text", "description");
  add("initial", "text", "initial");
  add("shares", "found_in", "found_in");
  for (const ObjectRecord& object : objects.all()) {
    if (object.name == "(self object)" || object.name == "yourself") found.player = object.number;
  }
  return found;
}

}  // namespace twinlamp::porting
