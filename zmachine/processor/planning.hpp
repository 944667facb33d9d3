// Turns instructions into planned operations, and rewrites those into fewer and more alike ones.
// For example, `sub x 1` becomes `add x -1`, and `jg a b` becomes `jl b a`. The fewer kinds there
// are, the more runs of them have a fused handler.
#pragma once

#include <array>
#include <vector>

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// An instruction whose operands and result have been located.
struct PlannedOperation {
  Instruction instruction;  ///< Its opcode and branch may have been exchanged for others.
  std::array<Location, Instruction::most_operands> operands{};
  Location result{};         ///< Or the variable that the opcode modifies.
  bool tests_range = false;  ///< It branches by `fast::in_range`, whatever its opcode.
  Byte steps = 1;            ///< How many instructions it stands for.
};

/// Throws `Fault` if its result cannot be written.
PlannedOperation plan_operation(Memory& memory, const Instruction& instruction);

/// Adds to a run of operations that is entered only at its start, simplifying as it goes.
void add_to_run(std::vector<PlannedOperation>& run, const PlannedOperation& planned);

}  // namespace twinlamp::zmachine
