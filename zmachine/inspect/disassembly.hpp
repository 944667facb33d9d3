// A story's instructions as text.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "twinlamp/zmachine/code/instruction.hpp"
#include "twinlamp/zmachine/inspect/story_view.hpp"

namespace twinlamp::zmachine {

/// "sp" for the stack, or a local or global by its position, such as "L00" or "G2A".
std::string variable_name(Word number);

struct OperandNames {
  std::function<std::string(Word number)> variable;
  /// For a constant that is not an address of code, by its position among the operands.
  std::function<std::string(int index)> constant;
};

/// One instruction in the manner of Inform's assembler, such as `je L00 3 ?~$05A2C`. A string is
/// shown after its fingerprint.
std::string disassemble(const StoryView& view, const Instruction& instruction,
                        const OperandNames& names);

/// In double quotes, with a backslash before any quote or backslash and "\n" for a new line.
std::string in_quotes(std::string_view text);

}  // namespace twinlamp::zmachine
