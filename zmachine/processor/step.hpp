// What an opcode's meaning can do while one instruction runs. All of it is inlined into the
// handlers, where a step's fields are the host's registers and its template arguments choose the
// code at compile time.
#pragma once

#include <cstring>
#include <type_traits>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// A value that nothing will read. It takes no instruction, and so frees a register until then.
inline unsigned unused_value() {
  unsigned value;
  asm("" : "=r"(value));
  return value;
}

/// `result` is where the instruction's result goes, and `when` the condition that it branches on.
/// `then` is the next operation's handler, if that is known.
template <Storage result = Storage::any, bool when = true, Handler then = nullptr>
struct Step {
  const Operation* operation;
  Frame* frame;
  Byte* memory;
  Core* core;
  int steps_left;
  unsigned handed;

  static Step resumed(Core* core) {
    const auto& [operation, frame, steps_left] = core->registers;
    return {operation, frame, core->memory->low(), core, steps_left, 0};
  }
  void suspend() const { core->registers = {operation, frame, steps_left}; }

  // Operands and results.

  Word& stack_top() const {
    if (frame->top == frame[-1].top) [[unlikely]]
      fail(operation, "the stack is empty");
    return frame->top[-1];
  }

  Word pop() {
    const Word value = stack_top();
    --frame->top;
    return value;
  }

  void push(Word value) {
    if (frame->top == core->stack_end) [[unlikely]]
      fail(operation, "the stack overflowed");
    *frame->top++ = value;
  }

  template <Storage known = Storage::any>
  Word read(Location from) {
    const Storage storage = known == Storage::any ? from.storage : known;
    if (storage == Storage::stack) return pop();
    if (storage == Storage::local) return frame->locals[from.index];
    if (storage == Storage::constant) return from.index;
    return storage == Storage::handed ? word(handed) : load_word(memory + from.index);
  }

  /// As `read`, but it pops nothing.
  Word peek(Location from) { return from.storage == Storage::stack ? stack_top() : read(from); }

  template <Storage known = Storage::any>
  void write(Location to, Word value) {
    const Storage storage = known == Storage::any ? to.storage : known;
    if (storage == Storage::stack) return push(value);
    if (storage == Storage::local) frame->locals[to.index] = value;
    if (storage == Storage::global) store_word(memory + to.index, value);
  }

  void store(Word value) {
    write<result>(operation->result(), value);
    handed = value;
  }

  /// The variable that the opcode modifies. If that is the stack, it is the top in place (6.3.4).
  Word variable() { return modifies_stack() ? stack_top() : read<result>(operation->result()); }

  void set_variable(Word value) {
    if (!modifies_stack()) return store(value);
    stack_top() = value;
  }

  bool modifies_stack() const {
    return (result == Storage::any ? operation->result().storage : result) == Storage::stack;
  }

  void slip(Slip kind) const { core->slips[static_cast<int>(kind)] = operation->address; }

  /// Whether the object exists. It is a slip if not.
  bool check_object(Word object) const {
    if (core->objects.contains(object)) [[likely]]
      return true;
    slip(Slip::no_object);
    return false;
  }

  // Ways to end the step. Each is called in tail position, so that it compiles to a jump.

  void run(Handler handler) const {
    return handler(operation, frame, memory, core, steps_left, handed);
  }

  void next() const {
    const unsigned on =
        result == Storage::handed || result == Storage::any ? handed : unused_value();
    if constexpr (std::is_same_v<Step, Step<result, when>>) {
      return operation[1].handler(operation + 1, frame, memory, core, steps_left, on);
    } else {
      return then(operation + 1, frame, memory, core, steps_left, on);
    }
  }

  /// Every loop and every call comes through here, so only this and a return count steps.
  void go_to(const Operation* target) const {
    const int left = steps_left - operation->steps;
    if (left < 0) [[unlikely]]
      return handler::pause(target, frame, memory, core, left, unused_value());
    return target->handler(target, frame, memory, core, left, unused_value());
  }

  void yield(Word value) {
    store(value);
    return next();
  }

  void branch(bool condition) const {
    if (condition == when) return go_to(operation->target);
    return next();
  }

  template <int size>
  void write_memory(Word address, Word value) const {
    if (Memory::is_watched<size>(memory, address)) [[unlikely]] {
      return write_guarded<size>(operation, frame, address, core, steps_left, value);
    }
    if constexpr (size == 2) {
      store_word(memory + address, value);
    } else {
      memory[address] = static_cast<Byte>(value);
    }
    return next();
  }

  // Calls. The caller fills in the arguments.

  void push_frame(const Routine::Start& start, const Operation* call) {
    if (frame == core->last_frame) [[unlikely]]
      fail(operation, "calls nested too deeply");
    ++frame;
    std::memcpy(frame->locals.data(), start.data(), sizeof start);
    frame->call = call;
    frame->top = frame[-1].top;
  }

  /// Gives the call that has returned.
  const Operation* pop_frame(Word value) {
    if (frame == core->first_frame) [[unlikely]]
      fail(operation, "it returned from no routine");
    const Operation* call = frame->call;
    --frame;
    frame->locals[call->result_index] = value;
    return call;
  }

  void return_value(Word value) {
    steps_left -= operation->steps;
    if (steps_left < 0) [[unlikely]]
      return handler::return_and_pause(operation, frame, memory, core, steps_left, value);
    operation = pop_frame(value) + 1;
    handed = value;
    return run(operation->handler);
  }
};

}  // namespace twinlamp::zmachine
