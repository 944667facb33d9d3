// The few pieces of machine code that lead into compiled code, and out of it.
#pragma once

#include <optional>

#include "twinlamp/zmachine/compiler/compiler.hpp"
#include "twinlamp/zmachine/compiler/x86/code_space.hpp"

namespace twinlamp::zmachine::x86 {

struct Gateway {
  /// Empty if the system refuses executable memory.
  static std::optional<Gateway> make(CodeSpace& space, const Compiler::Source& source);

  Departure (*enter)(Registers* registers, const void* code);

  // Each of these takes an operation in the scratch register.

  /// To be jumped to, to leave for that reason.
  const void* unusual_case;
  const void* checkpoint;
  /// To be called, for the source's services. They leave by themselves if they have to. Otherwise
  /// they return the `Outcome` in eax, and no other value register is as it was.
  const void* interpret;
  const void* run_slow_opcode;

  /// Stands in for a routine that has no code yet. The routine is in the scratch register.
  const void* uncompiled_routine;
};

}  // namespace twinlamp::zmachine::x86
