// Runs decoded code. The slow opcodes and the machine reach the stack, the variables and the
// address of the next instruction through it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "twinlamp/zmachine/processor/code_cache.hpp"
#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

class Processor {
 public:
  /// Both must outlive this. The machine is only handed on to the slow opcodes.
  Processor(Machine& machine, Memory& memory, bool caching);
  Processor(const Processor&) = delete;
  Processor& operator=(const Processor&) = delete;

  /// Runs a short burst of at most about `budget` instructions, and gives how many it was. It
  /// stops early on `stop`, on a write to the header, and on leaving an interrupt. Throws `Fault`.
  std::uint64_t run(std::uint64_t budget);

  ObjectTable& objects() { return core_.objects; }
  const ObjectTable& objects() const { return core_.objects; }
  SlipLog& slips() { return core_.slips; }

  // For a slow opcode, about its own instruction.

  const Instruction& instruction() const { return core_.slow->slow->instruction; }
  void store(Word value);
  void branch(bool condition);
  void call(const Arguments& arguments);
  void slip(Slip kind) { core_.slips[static_cast<int>(kind)] = core_.slow->address; }
  /// Has `run` return when this instruction is done.
  void stop() { core_.stopping = true; }
  /// Counts work that takes as long as this many instructions.
  void charge(int steps) { core_.registers.steps_left -= steps; }

  // For a slow opcode or the machine.

  Address address() const { return core_.registers.operation->address; }
  void jump(Address address) { core_.registers.operation = code_.entry(address); }
  /// Finishes an instruction whose result variable, or branch, is at `tail`.
  void store_at(Address tail, Word value);
  void branch_at(Address tail, bool condition);
  void return_value(Word value);
  Word pop();
  /// Reads the stack's top without popping it.
  Word variable(Byte number);
  /// Replaces the stack's top, and does not push.
  void set_variable(Byte number, Word value);
  /// Whether the running routine has nothing on the stack.
  bool has_empty_stack() const {
    return core_.registers.frame->top == core_.registers.frame[-1].top;
  }

  /// How many routines are running.
  std::size_t depth() const { return core_.registers.frame - core_.first_frame; }
  /// Abandons the routines deeper than `depth`.
  void unwind(std::size_t depth);

  void call_interrupt(Word routine);
  /// What an interrupt routine has just returned, if one has.
  std::optional<Word> interrupt_result() const;

  SavedStack save_stack() const;
  /// The stack must pass `is_valid`. Execution goes on only after a `jump`, `store_at` or
  /// `branch_at`.
  void load_stack(const SavedStack& stack);

  /// The address of the instruction that threw `Fault`.
  Address fault_address() const;

  // For the handlers.

  CodeCache& code() { return code_; }
  /// Makes the fast call in the registers, by finding its routine.
  void call_unknown(Word handed);
  /// Puts the scratch slot, decoded from the current operation's address, in the registers.
  void decode_afresh();

 private:
  void enter(Word packed, std::span<const Word> arguments, const Operation* call);
  /// The variable that takes what the call returns.
  std::optional<Byte> result_of(const Operation* call) const;

  std::unique_ptr<Word[]> words_;
  std::unique_ptr<Frame[]> frames_;
  Core core_;
  CodeCache code_;
  /// The machine's call of an interrupt routine, and the way back.
  std::array<Operation, 2> interrupt_;
};

}  // namespace twinlamp::zmachine
