#include "twinlamp/session/authoring/porting/ways_in.hpp"

#include <algorithm>

#include "twinlamp/session/authoring/porting/surveyors.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"

namespace twinlamp::porting {

using namespace zmachine;

/// Of the routines that move an object, the mover is the one most often called with a room.
WayFinder::WayFinder(const SourceStory& source, const CodeIndex& code, const Survey& found)
    : source_(source), code_(code), found_(found) {
  const auto moves_object = [](const Instruction& each) {
    return each.opcode->name == "insert_obj";
  };
  std::map<int, int> votes;
  for (const auto& [address, routine] : code.routines()) {
    for (const Instruction& instruction : routine.instructions) {
      const Address callee = code.callee_of(instruction);
      const Operand& argument = instruction.operands[1];
      if (callee == 0 || instruction.operand_count < 2 || argument.is_variable) continue;
      if (std::ranges::none_of(code.instructions(callee), moves_object)) continue;
      votes[static_cast<int>(callee)] += found.rooms.contains(argument.value) ? 1 : -1;
    }
  }
  mover_ = commonest(votes).value_or(0);
}

int WayFinder::moves_to(const Instruction& instruction) const {
  const Operand& argument = instruction.operands[1];
  const bool is_move = mover_ != 0 && code_.callee_of(instruction) == mover_;
  return is_move && !argument.is_variable ? argument.value : 0;
}

/// The constants that a routine returns, pushes or moves the player to, in order.
std::vector<int> WayFinder::results_of(Address routine) const {
  std::vector<int> results;
  for (const Instruction& instruction : code_.instructions(routine)) {
    const bool yields = instruction.opcode->name == "ret" || instruction.opcode->name == "push";
    if (yields && !instruction.operands[0].is_variable) {
      results.push_back(instruction.operands[0].value);
    }
    if (const int room = moves_to(instruction)) results.push_back(room);
  }
  return results;
}

/// An Inform door is found in the rooms on its two sides, or else says where it leads.
std::vector<int> WayFinder::sides_of(const ObjectRecord& door) const {
  std::vector<int> sides;
  for (const char* name : {"found_in", "door_to"}) {
    const PropertyRecord* property =
        door.property(number_named(source_.objects.property_names(), name).value_or(0));
    for (const Word value : property != nullptr ? property->values() : std::vector<Word>()) {
      sides.push_back(value);
      std::ranges::copy(results_of(source_.story.routine_address(value)),
                        std::back_inserter(sides));
    }
  }
  return sides;
}

int WayFinder::destination_of(int room, const PropertyRecord& exit) const {
  const StoredExit stored = read_exit(source_, exit);
  const auto is_elsewhere = [&](int number) {
    return number != room && found_.rooms.contains(number);
  };
  for (const int result :
       stored.routine != 0 ? results_of(stored.routine) : std::vector{stored.to}) {
    if (is_elsewhere(result)) return result;
    const ObjectRecord* door = source_.objects.find(result);
    const std::vector<int> sides = door != nullptr ? sides_of(*door) : std::vector<int>();
    if (const auto side = std::ranges::find_if(sides, is_elsewhere); side != sides.end()) {
      return *side;
    }
  }
  return 0;
}

std::set<int> WayFinder::rooms_without_entrance() const {
  std::set<int> rooms = found_.rooms;
  rooms.erase(found_.first_room);
  for (const int room : found_.rooms) {
    for (const PropertyRecord& property : source_.objects.find(room)->properties) {
      if (found_.directions.contains(property.number)) rooms.erase(destination_of(room, property));
    }
  }
  return rooms;
}

std::vector<Address> WayFinder::routines_leading_to(int room) const {
  std::vector<Address> leading;
  for (const auto& [address, routine] : code_.routines()) {
    const auto goes_there = [&](const Instruction& each) { return moves_to(each) == room; };
    if (std::ranges::any_of(routine.instructions, goes_there)) leading.push_back(address);
  }
  return leading;
}

/// The action is the last that the object's routine tests for before it moves the player.
std::optional<CodedMove> WayFinder::move_to(int room) const {
  for (const Address address : routines_leading_to(room)) {
    const IndexedRoutine& routine = code_.routines().at(address);
    std::vector<int> actions;
    for (const Instruction& instruction : routine.instructions) {
      if (moves_to(instruction) == room) break;
      if (auto tested = code_.actions_tested_by(instruction); !tested.empty()) actions = tested;
    }
    if (!routine.owners.empty() && !actions.empty()) {
      return CodedMove{routine.owners.front().object, actions.front()};
    }
  }
  return std::nullopt;
}

}  // namespace twinlamp::porting
