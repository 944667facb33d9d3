// Where a story's routines and strings are. The file does not say, so they are found by reading
// high memory from end to end: compilers lay out all the routines, and then all the strings.
#pragma once

#include <vector>

#include "twinlamp/zmachine/code/instruction.hpp"
#include "twinlamp/zmachine/inspect/story_view.hpp"

namespace twinlamp::zmachine {

struct RoutineRecord {
  Address address = 0;
  RoutineHeader header;
  Address end = 0;
};

struct StringRecord {
  Address address = 0;     ///< For text within an instruction, just after the opcode.
  bool is_inline = false;  ///< It is within an instruction.
};

struct CodeMap {
  std::vector<RoutineRecord> routines;  ///< By address.
  std::vector<StringRecord> strings;    ///< By address.
};

CodeMap map_code(const StoryView& view);

std::vector<Instruction> instructions_of(const StoryView& view, const RoutineRecord& routine);

}  // namespace twinlamp::zmachine
