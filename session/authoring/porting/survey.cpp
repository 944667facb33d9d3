#include "twinlamp/session/authoring/porting/survey.hpp"

#include <algorithm>

#include "twinlamp/session/authoring/porting/surveyors.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

/// The constants that a routine returns or pushes, in order.
std::vector<int> results_of(const SourceStory& source, Address address) {
  std::vector<int> results;
  const auto routine = std::ranges::find(source.code.routines, address, &RoutineRecord::address);
  if (routine == source.code.routines.end()) return results;
  for (const Instruction& instruction : instructions_of(source.view, *routine)) {
    const bool yields = instruction.opcode->name == "ret" || instruction.opcode->name == "push";
    if (yields && !instruction.operands[0].is_variable)
      results.push_back(instruction.operands[0].value);
  }
  return results;
}

/// An Inform door is found in the rooms on its two sides, or else says where it leads.
std::vector<int> sides_of(const SourceStory& source, const ObjectRecord& door) {
  std::vector<int> sides;
  for (const char* name : {"found_in", "door_to"}) {
    const PropertyRecord* property =
        door.property(number_named(source.objects.property_names(), name).value_or(0));
    for (const Word value : property != nullptr ? property->values() : std::vector<Word>()) {
      sides.push_back(value);
      std::ranges::copy(results_of(source, source.story.routine_address(value)),
                        std::back_inserter(sides));
    }
  }
  return sides;
}

}  // namespace

bool has_exit(const ObjectRecord& object, const Survey& found) {
  return std::ranges::any_of(object.properties, [&](const PropertyRecord& property) {
    return found.directions.contains(property.number);
  });
}

Survey survey(const SourceStory& source) {
  return source.is_inform() ? survey_inform(source) : survey_infocom(source);
}

int likely_destination(const SourceStory& source, const Survey& found, int room,
                       const PropertyRecord& exit) {
  const StoredExit stored = read_exit(source, exit);
  const auto is_elsewhere = [&](int number) {
    return number != room && found.rooms.contains(number);
  };
  for (const int result :
       stored.routine != 0 ? results_of(source, stored.routine) : std::vector{stored.to}) {
    if (is_elsewhere(result)) return result;
    const ObjectRecord* door = source.objects.find(result);
    const std::vector<int> sides = door != nullptr ? sides_of(source, *door) : std::vector<int>();
    if (const auto side = std::ranges::find_if(sides, is_elsewhere); side != sides.end())
      return *side;
  }
  return 0;
}

}  // namespace twinlamp::porting
