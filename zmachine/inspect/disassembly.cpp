#include "twinlamp/zmachine/inspect/disassembly.hpp"

#include <fmt/core.h>

#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::zmachine {
namespace {

std::string operand_text(const Story& story, const Instruction& instruction, int index,
                         const OperandNames& names) {
  const Operand& operand = instruction.operands[index];
  const Opcode& opcode = *instruction.opcode;
  const bool names_variable = index == 0 && opcode.has(trait::modifies);
  if (operand.is_variable) {
    const std::string name = names.variable(operand.value);
    return names_variable ? "[" + name + "]" : name;
  }
  if (names_variable) return names.variable(operand.value);
  const auto hex_address = [](Address address) { return fmt::format("${:05X}", address); };
  if (index == 0 && opcode.has(trait::calls))
    return hex_address(story.routine_address(operand.value));
  if (index == 0 && opcode.has(trait::jumps))
    return hex_address(jump_target(instruction.next, operand.value));
  return names.constant(index);
}

}  // namespace

std::string variable_name(Word number) {
  if (number == 0) return "sp";
  return number < first_global ? fmt::format("L{:02X}", number - 1)
                               : fmt::format("G{:02X}", number - first_global);
}

std::string disassemble(const StoryView& view, const Instruction& instruction,
                        const OperandNames& names) {
  std::string text(instruction.opcode->name);
  for (int i = 0; i < instruction.operand_count; ++i) {
    text += " " + operand_text(view.story(), instruction, i, names);
  }
  if (instruction.result) text += " -> " + names.variable(*instruction.result);
  if (const auto& branch = instruction.branch) {
    text += branch->when ? " ?" : " ?~";
    text += branch->target == Branch::return_false  ? "rfalse"
            : branch->target == Branch::return_true ? "rtrue"
                                                    : fmt::format("${:05X}", branch->target);
  }
  if (instruction.opcode->has(trait::has_text)) {
    const std::string string = view.text(instruction.tail);
    text += " " + string_fingerprint(string) + " " + in_quotes(string);
  }
  return text;
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '\n') quoted += '\\';
    quoted += letter == '\n' ? 'n' : letter;
  }
  return quoted + '"';
}

}  // namespace twinlamp::zmachine
