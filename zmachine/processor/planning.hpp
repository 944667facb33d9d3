// Turns instructions into plans for operations, and rewrites those into fewer and more alike ones.
// The fewer kinds there are, the more runs of them have a fused handler.
#pragma once

#include <array>
#include <vector>

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// An instruction with its operands and result placed.
struct PlannedOperation {
  Instruction instruction;  ///< Its opcode and branch may have been exchanged for others.
  std::array<Location, Instruction::most_operands> operands{};
  Location result{};         ///< Or the variable that the opcode modifies.
  bool tests_range = false;  ///< It branches by `fast::in_range`, whatever its opcode.
  Byte steps = 1;            ///< How many instructions it stands for.
};

/// Throws `Fault` if its result cannot be written.
PlannedOperation plan_of(Memory& memory, const Instruction& instruction);

/// Adds to a run of plans that is entered only at its start, simplifying as it goes.
void add_plan(std::vector<PlannedOperation>& run, const PlannedOperation& plan);

}  // namespace twinlamp::zmachine
