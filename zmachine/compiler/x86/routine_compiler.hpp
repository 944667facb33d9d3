// Emits one routine's machine code.
#pragma once

#include <optional>
#include <vector>

#include "twinlamp/zmachine/compiler/x86/emitter.hpp"
#include "twinlamp/zmachine/compiler/x86/gateway.hpp"

namespace twinlamp::zmachine::x86 {

/// Its offsets are from the start of the emitter's code.
struct CompiledRoutine {
  struct CompiledOperation {
    const Operation* operation;
    std::optional<Operation::Entry> entry;
  };

  std::size_t start = 0;  ///< Where a call goes.
  std::vector<CompiledOperation> operations;
};

CompiledRoutine compile_routine(Emitter& emitter, const Compiler::Source& source,
                                const Gateway& gateway, const Routine& routine);

}  // namespace twinlamp::zmachine::x86
