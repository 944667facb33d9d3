// The dispatch table: which handler runs an operation.
#pragma once

#include <span>

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// The handler for a fast opcode, specialised for the operation's operands and result. Null for a
/// slow opcode.
Handler fast_handler(const Instruction& instruction, const Operation& operation);

/// Gives each operation that starts a common run one handler for the whole run.
void fuse(std::span<Operation> block);

/// Goes to the operation's target.
Handler jump_handler();
Handler return_handler(bool value);

/// Null for a fast opcode.
SlowMeaning* slow_meaning(const Opcode& opcode);

/// Handlers that stand for no one opcode.
namespace handler {
using Function = std::remove_pointer_t<Handler>;

Function slow;
/// A stub: decodes the block at the operation's address, and has its link lead there directly.
Function decode;
/// Decodes one instruction into the scratch slot each time that it runs.
Function decode_afresh;
/// Finds the routine that the first operand names, and then runs the call again.
Function find_routine;
/// The way back from an interrupt routine, whose result is on the stack.
Function leave_interrupt;
}  // namespace handler

/// Throws `Fault`, blaming the operation.
[[noreturn]] void fail(Core* core, const Operation* operation, const char* cause);

/// Finishes a suspended step that writes outside ordinary memory, and returns to the machine,
/// which may have to act on a change to the header.
void write_guarded(Core* core, Address address, int size, Word value);

}  // namespace twinlamp::zmachine
