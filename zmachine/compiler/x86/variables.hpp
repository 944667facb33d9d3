// Where a routine's variables are, at one point in its compiled code.
//
// A local is in its frame, and may have a copy in a register. A word that is pushed is at first
// only "pending": its value is remembered here, and no code is emitted. Most are popped by one of
// the next few instructions, and so never reach the stack in memory. The rest are written out
// before a branch or a call.
#pragma once

#include <array>

#include "twinlamp/zmachine/compiler/x86/value.hpp"

namespace twinlamp::zmachine::x86 {

/// How the stack differs from what is in memory.
template <class Pending>
struct StackChanges {
  /// Each takes a register, so no more are left pending from one operation to the next.
  static constexpr int most_kept = 3;

  int popped = 0;  ///< Words that have been taken from memory, though its top has not moved yet.
  int pending_count = 0;
  std::array<Pending, most_kept + 1> pending{};

  bool is_empty() const { return popped == 0 && pending_count == 0; }

  /// Emits code that brings memory up to date.
  void write_out(Emitter& emitter) const {
    for (int i = 0; i < pending_count; ++i)
      pending[i].store(emitter, host::word_ptr(top_register, 2 * (i - popped)));
    if (pending_count != popped) emitter.add(top_register, 2 * (pending_count - popped));
  }
};

class Variables {
 public:
  explicit Variables(Emitter& emitter) : emitter_(emitter) {}

  Value local(int index);
  /// `keeps_old_register` is for an operation that still needs the value that the local had.
  void set_local(int index, Value value, bool keeps_old_register);

  void push(Value value) { stack_.pending[stack_.pending_count++] = wrapped(std::move(value)); }
  /// If the word comes from memory, the code goes to `if_empty()` when there is none.
  Value pop(const auto& if_empty) {
    if (stack_.pending_count > 0) return std::move(stack_.pending[--stack_.pending_count]);
    const Label empty = if_empty();
    Value value = Value::fresh(emitter_, true);
    emitter_.lea(scratch, host::ptr(top_register, -2 * ++stack_.popped));
    emitter_.cmp(scratch, base_in_frame());
    emitter_.jb(empty);
    emitter_.movzx(value.reg(), host::word_ptr(scratch));
    return value;
  }

  const StackChanges<Value>& stack() const { return stack_; }
  void write_out_stack();
  void forget_stack() { stack_ = {}; }
  /// How many words the routine's code may have pushed in memory, short of going round a loop.
  int words_written() const { return words_written_; }

  /// Emits code that puts the locals in these registers, as the start of a loop expects them.
  void load_locals(const LocalRegisters& wanted) const;

 private:
  bool is_pending(RegisterId id) const;

  Emitter& emitter_;
  StackChanges<Value> stack_;
  int words_written_ = 0;
};

}  // namespace twinlamp::zmachine::x86
