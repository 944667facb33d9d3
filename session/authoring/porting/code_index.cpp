#include "twinlamp/session/authoring/porting/code_index.hpp"

#include <algorithm>

#include "twinlamp/session/authoring/porting/surveyors.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"

namespace twinlamp::porting {

using namespace zmachine;

CodeIndex::CodeIndex(const SourceStory& source) : source_(source) {
  for (const RoutineRecord& record : source.code.routines) {
    routines_[record.address] = {record, instructions_of(source.view, record)};
  }
  for (const auto& [address, routine] : routines_) {
    for (const Instruction& instruction : routine.instructions) {
      if (const Address callee = callee_of(instruction)) routines_[callee].callers.insert(address);
    }
  }
  find_owners();
  find_action_routines();
  name_globals();
}

std::span<const Instruction> CodeIndex::instructions(Address routine) const {
  const auto found = routines_.find(routine);
  return found != routines_.end() ? found->second.instructions : std::span<const Instruction>();
}

Address CodeIndex::callee_of(const Instruction& instruction) const {
  if (!instruction.opcode->has(trait::calls) || instruction.operands[0].is_variable) return 0;
  const Address address = source_.story.routine_address(instruction.operands[0].value);
  return routines_.contains(address) ? address : 0;
}

Address CodeIndex::routine_of_action(int action) const {
  return action < std::ssize(action_routines_) ? action_routines_[action] : 0;
}

bool CodeIndex::is_global(const Operand& operand, std::string_view name) const {
  const auto found = global_names_.find(operand.value);
  return operand.is_variable && found != global_names_.end() && found->second == name;
}

std::vector<int> CodeIndex::actions_tested_by(const Instruction& instruction) const {
  std::vector<int> actions;
  if (instruction.opcode->name != "je" || !is_global(instruction.operands[0], "action")) return {};
  for (const Operand& other : std::span(instruction.operands).first(instruction.operand_count)) {
    if (!other.is_variable) actions.push_back(other.value);
  }
  return actions;
}

Word CodeIndex::first_value(int variable) const {
  const Memory& memory = source_.view.memory();
  return memory.word(memory.global_address(variable - first_global));
}

void CodeIndex::find_owners() {
  std::set<int> directions;
  for (const WordRecord& entry : source_.words.all())
    directions.insert(entry.direction.value_or(0));
  for (const ObjectRecord& object : source_.objects.all()) {
    for (const PropertyRecord& property : object.properties) {
      const Address address = directions.contains(property.number)
                                  ? read_exit(source_, property).routine
                                  : source_.routine_in(property);
      const bool is_word = source_.words.at(property.values().front()) != nullptr;
      if (routines_.contains(address) && !is_word) {
        routines_[address].owners.push_back({object.number, property.number});
      }
    }
  }
}

/// In Infocom's form, a global holds the table that has a routine for every action.
void CodeIndex::find_action_routines() {
  int count = 0;
  for (const VerbRecord& verb : source_.grammar) {
    for (const GrammarLine& line : verb.lines) count = std::max(count, line.action + 1);
  }
  for (int variable = first_global; variable <= last_variable; ++variable) {
    std::vector<Address> table;
    for (Address at = first_value(variable); std::ssize(table) < count; at += 2) {
      const Address routine = source_.story.routine_address(source_.view.memory().word(at));
      if (!routines_.contains(routine)) break;
      table.push_back(routine);
    }
    if (std::ssize(table) < count) continue;
    for (int action = 0; action < count; ++action)
      routines_[table[action]].actions.push_back(action);
    action_routines_ = std::move(table);
    return;
  }
}

/// Up to version 3 the Standard fixes the first three (8.2). The others are known by their use:
/// nothing is compared with constants as often as the action is, or tested as often as the noun.
void CodeIndex::name_globals() {
  if (source_.story.version() <= 3) {
    global_names_ = {
        {first_global, "here"}, {first_global + 1, "score"}, {first_global + 2, "moves"}};
  }
  if (source_.grammar.empty() || source_.is_inform()) return;
  name_commonest("action", {"je"}, 0);
  name_commonest("noun", {"print_obj", "test_attr"}, 0);
  name_commonest("second", {"print_obj", "test_attr"}, 0);
  name_commonest("actor", {"jin"}, 1);
}

void CodeIndex::name_commonest(const char* name, std::initializer_list<std::string_view> opcodes,
                               int operand) {
  std::map<int, int> votes;
  for (const auto& [address, routine] : routines_) {
    for (const Instruction& instruction : routine.instructions) {
      const Operand& used = instruction.operands[operand];
      if (used.is_variable && used.value >= first_global && !global_names_.contains(used.value) &&
          std::ranges::count(opcodes, instruction.opcode->name) != 0) {
        ++votes[used.value];
      }
    }
  }
  if (const auto variable = commonest(votes)) global_names_[*variable] = name;
}

}  // namespace twinlamp::porting
