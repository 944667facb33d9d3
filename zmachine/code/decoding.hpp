// Makes operations from a story's instructions.
#pragma once

#include "twinlamp/zmachine/code/operation.hpp"

namespace twinlamp::zmachine {

/// Why the instruction cannot run, or null if it can.
const char* why_unrunnable(const Memory& memory, const Instruction& instruction);

/// Whether the code there can never change, and so can be decoded once.
bool is_static_code(const Memory& memory, Address address);

/// Fills in the routine with all the static code that can be reached from `start` without a call.
/// It is left empty if there is none.
void decode_routine(const Memory& memory, Address start, Routine& routine);

/// Makes the routine just the instruction there, which must be able to run, and the ways out of it.
void decode_alone(const Memory& memory, Address address, Routine& routine);

Locals initial_locals_of(const RoutineHeader& header);

}  // namespace twinlamp::zmachine
