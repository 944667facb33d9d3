// Runs a story's code for one machine: compiled where it is, and otherwise interpreted. The slow
// opcodes and the machine reach the stack, the variables and the next instruction through it.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/zmachine/code/slips.hpp"
#include "twinlamp/zmachine/processor/call_stack.hpp"
#include "twinlamp/zmachine/processor/program.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine {

/// The story did something that it cannot go on from.
struct Failure {
  Address instruction = 0;
  std::string cause;
};

class Processor {
 public:
  /// All must outlive this. The memory is a copy of the program's, and the machine is only handed
  /// on to the slow opcodes.
  Processor(Machine& machine, Program& program, Memory& memory);
  Processor(const Processor&) = delete;
  Processor& operator=(const Processor&) = delete;

  /// Runs a burst of at most about `budget` instructions, and gives how many it was. It stops early
  /// on `stop`, on a failure, on a write to the header, and on leaving an interrupt.
  std::uint64_t run(std::uint64_t budget);
  /// What ended the last burst, if it failed.
  const std::optional<Failure>& failure() const { return failure_; }

  ObjectTable& objects() { return objects_; }
  const ObjectTable& objects() const { return objects_; }
  SlipLog& slips() { return slips_; }

  // For a slow opcode, about its own instruction. From here on, a failure is thrown as a `Fault`.

  const Operation& instruction() const { return *slow_; }
  void store(Word value);
  void branch(bool condition);
  void slip(Slip kind) { slips_[static_cast<int>(kind)] = slow_->address; }
  /// Has `run` return when this instruction is done.
  void stop() { stopping_ = true; }
  /// Counts work that takes as long as this many instructions.
  void charge(int steps) { registers_.steps_left -= steps; }

  // For a slow opcode or the machine.

  Address address() const { return registers_.operation->address; }
  void jump(Address address);
  /// Finishes an instruction whose result variable, or branch, is at `tail`.
  void store_at(Address tail, Word value);
  void branch_at(Address tail, bool condition);
  void return_value(Word value);
  Word pop();
  /// Replaces the stack's top, and does not push.
  void set_variable(Byte number, Word value);
  /// Whether the running routine has nothing on the stack.
  bool has_empty_stack() const { return registers_.top == registers_.frame->base; }

  /// How many routines are running.
  std::size_t depth() const { return registers_.frame - stack_.first_frame(); }
  /// Abandons the routines deeper than `depth`. The caller must then return from that one.
  void unwind(std::size_t depth) { registers_.frame = stack_.first_frame() + depth; }

  void call_interrupt(Word routine);
  /// What an interrupt routine has just returned, if one has.
  std::optional<Word> interrupt_result() const {
    return registers_.operation == &back_to_machine_ ? std::optional(interrupt_result_)
                                                     : std::nullopt;
  }

  SavedStack save_stack() const { return stack_.save(memory_); }
  /// The stack must pass `is_valid`. Execution goes on only after a `jump`, `store_at` or
  /// `branch_at`.
  void load_stack(const SavedStack& stack);

  // For compiled code.

  static Compiler::Service interpret_one;
  static Compiler::Service run_one_slow_opcode;

 private:
  class Step;

  /// Runs at least one operation, and goes on until it must stop or comes to compiled code.
  void interpret();
  /// Gives whether the next operation must be interpreted.
  bool run_compiled();
  /// Its arguments are in the registers. The end of it is a checkpoint.
  void run_slow_opcode(const Operation& operation);
  /// Calls `action`, which runs the operation, and tells compiled code how to go on.
  Compiler::Outcome serve_compiled_code(const Operation& operation, auto action) noexcept;
  /// Calls `action` with a `Step`, and throws `Fault` if that fails.
  void with_step(auto action);
  void set_watched(Address instruction, Address address, Word value, int size);
  [[gnu::cold]] void fail(Address instruction, std::string_view cause);

  /// The operation to go on from, at this address.
  const Operation* operation_at(Address address);
  /// Decodes an instruction that cannot be kept. Null if it cannot run, which is a failure.
  const Operation* decode_afresh(Address address);
  /// Stands for a routine that cannot be kept. Null if there is none there, which is a failure.
  const Routine* uncached_routine(Word packed, Address call);

  Machine& machine_;
  Program& program_;
  Memory& memory_;
  ObjectTable objects_;
  Registers registers_;
  CallStack stack_;
  SlipLog slips_{};

  const Operation* slow_ = nullptr;  ///< The slow operation that is running, or that last ran.
  bool stopping_ = false;            ///< `run` is to return when this operation is done.
  bool has_jumped_ = false;  ///< A slow opcode has gone somewhere that its code does not say.
  std::optional<Failure> failure_;
  std::exception_ptr host_error_;  ///< Such as a lack of memory, kept until compiled code is left.
  Word interrupt_result_ = 0;

  Operation back_to_machine_;  ///< Where an interrupt routine returns to.
  Operation to_uncached_;      ///< The way to an instruction that must be decoded afresh.
  Routine uncached_;           ///< That instruction, or the first locals of such a routine.
};

}  // namespace twinlamp::zmachine
