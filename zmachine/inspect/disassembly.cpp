#include "twinlamp/zmachine/inspect/disassembly.hpp"

#include <fmt/core.h>

namespace twinlamp::zmachine {
namespace {

std::string variable_name(Word number) {
  if (number == 0) return "sp";
  return number < first_global ? fmt::format("L{:02X}", number - 1)
                               : fmt::format("G{:02X}", number - first_global);
}

std::string operand_text(const Story& story, const Instruction& instruction, int index) {
  const Operand& operand = instruction.operands[index];
  const Opcode& opcode = *instruction.opcode;
  const bool names_variable = index == 0 && opcode.has(trait::modifies);
  if (operand.is_variable) {
    const std::string name = variable_name(operand.value);
    return names_variable ? "[" + name + "]" : name;
  }
  if (names_variable) return variable_name(operand.value);
  const auto hex_address = [](Address address) { return fmt::format("${:05X}", address); };
  if (index == 0 && opcode.has(trait::calls))
    return hex_address(story.routine_address(operand.value));
  if (index == 0 && opcode.has(trait::jumps))
    return hex_address(instruction.jump_target(operand.value));
  if (opcode.name == "print_paddr") return hex_address(story.string_address(operand.value));
  return fmt::format("#{:02X}", operand.value);
}

}  // namespace

std::string disassemble(const StoryView& view, const Instruction& instruction) {
  std::string text(instruction.opcode->name);
  for (int i = 0; i < instruction.operand_count; ++i) {
    text += " " + operand_text(view.story(), instruction, i);
  }
  if (instruction.result) text += " -> " + variable_name(*instruction.result);
  if (const auto& branch = instruction.branch) {
    text += branch->when ? " ?" : " ?~";
    text += branch->target == Branch::return_false  ? "rfalse"
            : branch->target == Branch::return_true ? "rtrue"
                                                    : fmt::format("${:05X}", branch->target);
  }
  if (instruction.opcode->has(trait::has_text))
    text += " " + in_quotes(view.text(instruction.tail));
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
