// The few pieces of machine code that lead into compiled code, and out of it.
#pragma once

#include <optional>

#include "twinlamp/zmachine/compiler/compiler.hpp"
#include "twinlamp/zmachine/compiler/x86/code_space.hpp"

namespace twinlamp::zmachine::x86 {

struct Gateway {
  /// Empty if the system refuses executable memory.
  static std::optional<Gateway> make(CodeSpace& space, Compiler::Interpret* interpret);

  Departure (*enter)(Registers* registers, const void* code);

  // Each of these takes an operation in the scratch register.

  /// To be jumped to, to leave for that reason.
  const void* unusual_case;
  const void* checkpoint;
  /// To be called. It leaves by itself if it has to. Otherwise it returns the `Outcome` in eax, and
  /// no other value register is as it was.
  const void* interpret;

  /// Stands in for a routine that has no code yet. The routine is in the scratch register.
  const void* uncompiled_routine;
};

}  // namespace twinlamp::zmachine::x86
