// A story's instructions as text.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/zmachine/inspect/story_view.hpp"
#include "twinlamp/zmachine/processor/instruction.hpp"

namespace twinlamp::zmachine {

/// One instruction in the manner of Inform's assembler, such as `je L00 #03 ?~$05A2C`.
std::string disassemble(const StoryView& view, const Instruction& instruction);

/// In double quotes, with a backslash before any quote or backslash and "\n" for a new line.
std::string in_quotes(std::string_view text);

}  // namespace twinlamp::zmachine
