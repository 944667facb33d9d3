// Where a story's numbered variables are.
#pragma once

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

Location locate(const Memory& memory, Byte variable);
Location locate(const Memory& memory, Operand operand);
/// False for a global outside dynamic memory.
bool is_writable(const Memory& memory, Byte variable);
/// Throws `Fault` unless the variable is writable.
Location locate_for_writing(Memory& memory, Byte variable);
/// The variable that `locate` gave this for.
Byte variable_at(const Memory& memory, Location location);

}  // namespace twinlamp::zmachine
