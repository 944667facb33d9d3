// The dispatch table: which handler runs an operation.
#pragma once

#include <span>

#include "twinlamp/zmachine/processor/operation.hpp"
#include "twinlamp/zmachine/processor/planning.hpp"

namespace twinlamp::zmachine {

/// The handler for a fast opcode, specialised for the operation's operands and result.
Handler fast_handler(const PlannedOperation& planned, const Operation& operation);

/// Gives each operation that starts a common run one handler for the whole run.
void fuse(std::span<Operation> block);

/// Takes a handed value to the operation's result.
Handler delivery_handler(Storage result);

/// Goes to the operation's target.
Handler jump_handler();
Handler return_handler(bool value);

Handler slow_handler(int operand_count);
/// Null for a fast opcode.
SlowMeaning* slow_meaning(const Opcode& opcode);
inline bool is_fast(const Instruction& instruction) {
  return slow_meaning(*instruction.opcode) == nullptr;
}

/// Handlers that stand for no one opcode.
namespace handler {
using Function = std::remove_pointer_t<Handler>;

/// A stub: goes on to the block at its address, which may have to be decoded first.
Function decode;
/// Decodes one instruction into the scratch slot each time that it runs.
Function decode_afresh;
/// Makes a call whose routine is not among the known ones.
Function find_routine;
/// Returns to the processor, which is to go on from this operation.
Function pause;
/// Returns the handed value from the routine, and then pauses.
Function return_and_pause;
}  // namespace handler

/// A `Fault` that says which operation caused it. The stored registers cannot, since they are out
/// of date while a fast handler runs.
struct OperationFault : Fault {
  OperationFault(const Operation* faulty, const char* cause) : Fault(cause), operation(faulty) {}

  const Operation* operation;
};

[[noreturn]] void fail(const Operation* operation, const char* cause);

/// Finishes a step that writes outside ordinary memory, and returns to the machine, which may have
/// to act on a change to the header. Its arguments are in a handler's order, so that none has to
/// move.
template <int size>
void write_guarded(const Operation* operation, Frame* frame, Word address, Core* core,
                   int steps_left, Word value);

}  // namespace twinlamp::zmachine
