#include "twinlamp/session/cartridges/models/story_routines.hpp"

#include <span>
#include <tuple>

namespace twinlamp::models {
namespace {

namespace z = zmachine;

class RoutineReader {
 public:
  explicit RoutineReader(const z::StoryView& view) : view_(view) {}

  void read(const z::RoutineRecord& record, RoutineSummary& routine) const {
    routine = {.start = record.address, .end = record.end};
    std::set<int> given;
    std::set<int> taken;
    std::string_view last_opcode;
    for (const z::Instruction& instruction : z::instructions_of(view_, record)) {
      if (instruction.opcode == nullptr) continue;
      note_constants(instruction, routine);
      note_writes(instruction, routine);
      note_table_write(instruction, std::exchange(last_opcode, instruction.opcode->name), routine);
      const auto& [object, attribute] = std::tie(instruction.operands[0], instruction.operands[1]);
      if (!object.is_variable || object.value >= z::first_global || attribute.is_variable) continue;
      if (instruction.opcode->name == "set_attr") given.insert(attribute.value);
      if (instruction.opcode->name == "clear_attr") taken.insert(attribute.value);
    }
    for (const int attribute : given) {
      if (taken.contains(attribute)) routine.attributes_toggled.insert(attribute);
    }
  }

 private:
  z::Address address_of(z::Word variable) const {
    return view_.memory().global_address(variable - z::first_global);
  }

  static void add(RoutineSummary& routine, z::Address address, bool is_word) {
    (is_word ? routine.words_written : routine.bytes_written).insert(address);
  }

  void note_constants(const z::Instruction& instruction, RoutineSummary& routine) const {
    const z::Operand& first = instruction.operands[0];
    const bool compares = instruction.opcode->name == "je" && first.is_variable;
    for (const z::Operand& operand :
         std::span(instruction.operands.data(), instruction.operand_count)) {
      if (operand.is_variable) continue;
      if (&operand == &first && instruction.opcode->has(z::trait::calls)) {
        routine.callees.insert(view_.story().routine_address(operand.value));
      } else if (operand.value > 0xFF && !instruction.opcode->has(z::trait::jumps)) {
        routine.large_constants.insert(operand.value);
      }
      if (compares) routine.comparisons.emplace_back(first.value, operand.value);
    }
  }

  void note_writes(const z::Instruction& instruction, RoutineSummary& routine) const {
    const auto set_variable = [&](z::Word variable) {
      if (variable < z::first_global || variable > 0xFF) return;

      add(routine, address_of(variable), true);
    };
    const z::Operand& first = instruction.operands[0];
    if (instruction.result) set_variable(*instruction.result);
    if (instruction.opcode->has(z::trait::modifies) && !first.is_variable)
      set_variable(first.value);

    const bool adds =
        instruction.opcode->name == "add" && first.is_variable && instruction.result == first.value;
    if ((adds || instruction.opcode->name == "inc") && first.value >= z::first_global)
      routine.globals_added_to.insert(address_of(first.value));
  }

  /// Inform 7 keeps its variables in a table. Infocom's tables are mostly the parser's.
  void note_table_write(const z::Instruction& instruction, std::string_view last_opcode,
                        RoutineSummary& routine) const {
    const bool is_word = instruction.opcode->name == "storew";
    const auto& [table, index, value] =
        std::tie(instruction.operands[0], instruction.operands[1], instruction.operands[2]);
    if ((!is_word && instruction.opcode->name != "storeb") || !view_.is_inform6() ||
        table.is_variable || index.is_variable)
      return;
    const z::Address address = table.value + index.value * (is_word ? 2 : 1);
    add(routine, address, is_word);
    if (value.is_variable && last_opcode != "add" && last_opcode != "sub")
      routine.table_copies.insert(address);
  }

  const z::StoryView& view_;
};

}  // namespace

RoutineSummaries::RoutineSummaries(const z::StoryView& view) {
  const RoutineReader reader(view);
  for (const z::RoutineRecord& record : z::map_code(view).routines) {
    reader.read(record, routines_[record.address]);
  }

  for (const auto& [start, routine] : routines_) {
    for (const z::Address callee : routine.callees) {
      if (const auto found = routines_.find(callee); found != routines_.end())
        ++found->second.callers;
    }
  }
}

const RoutineSummary* RoutineSummaries::at(z::Address start) const {
  const auto found = routines_.find(start);
  return found == routines_.end() ? nullptr : &found->second;
}

const RoutineSummary* RoutineSummaries::around(z::Address instruction) const {
  const auto after = routines_.upper_bound(instruction);
  if (after == routines_.begin()) return nullptr;
  const RoutineSummary& routine = std::prev(after)->second;
  return instruction < routine.end ? &routine : nullptr;
}

std::set<const RoutineSummary*> RoutineSummaries::reached_from(
    std::vector<const RoutineSummary*> routines, int most_callers) const {
  std::set<const RoutineSummary*> reached;
  while (!routines.empty()) {
    const RoutineSummary* routine = routines.back();
    routines.pop_back();
    if (routine == nullptr || !reached.insert(routine).second) continue;
    for (const z::Address address : routine->callees) {
      const RoutineSummary* callee = at(address);
      if (callee != nullptr && callee->callers <= most_callers) routines.push_back(callee);
    }
  }
  return reached;
}

}  // namespace twinlamp::models
