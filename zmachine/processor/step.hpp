// What an opcode's meaning can do while one instruction runs. All of it is inlined into the
// handlers, where a step's fields are the host's registers and its template arguments choose the
// code at compile time.
#pragma once

#include <type_traits>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine {

/// `result` is where the instruction's result goes, and `when` the condition that it branches on.
/// `then` is the next operation's handler, if that is known.
template <Place result = Place::any, bool when = true, Handler then = nullptr>
struct Step {
  const Operation* operation;
  Word* top;
  Frame* frame;
  Byte* memory;
  Core* core;
  int fuel;

  static Step resumed(Core* core) {
    const auto& [operation, top, frame, fuel] = core->registers;
    return {operation, top, frame, core->memory->low(), core, fuel};
  }
  void suspend() const { core->registers = {operation, top, frame, fuel}; }

  // Operands and results.

  Word& stack_top() const {
    if (top == frame->floor) [[unlikely]]
      fail(core, operation, "the stack is empty");
    return top[-1];
  }

  Word pop() {
    const Word value = stack_top();
    --top;
    return value;
  }

  void push(Word value) {
    if (top == core->stack_end) [[unlikely]]
      fail(core, operation, "the stack overflowed");
    *top++ = value;
  }

  template <Place known = Place::any>
  Word read(Location from) {
    const Place place = known == Place::any ? from.place : known;
    if (place == Place::local) return frame->locals[from.index];
    if (place == Place::constant) return from.index;
    return place == Place::stack ? pop() : load_word(memory + from.index);
  }

  template <Place known = Place::any>
  void write(Location to, Word value) {
    const Place place = known == Place::any ? to.place : known;
    if (place == Place::stack) return push(value);
    if (place == Place::local) frame->locals[to.index] = value;
    if (place == Place::global) store_word(memory + to.index, value);
  }

  void store(Word value) { write<result>(operation->result, value); }

  /// The variable that the opcode modifies. If that is the stack, it is the top in place (6.3.4).
  Word variable() { return result == Place::stack ? stack_top() : read<result>(operation->result); }

  void set_variable(Word value) {
    if (result != Place::stack) return store(value);
    stack_top() = value;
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

  void run(Handler handler) const { return handler(operation, top, frame, memory, core, fuel); }

  void run(const Operation* next) const {
    return next->handler(next, top, frame, memory, core, fuel - 1);
  }

  void next() const {
    if constexpr (std::is_same_v<Step, Step<result, when>>) {
      return run(operation + 1);
    } else {
      return then(operation + 1, top, frame, memory, core, fuel - 1);
    }
  }

  /// Every loop and every block's end comes through here, so only this checks the fuel.
  void go_to(const Operation* target) const {
    if (fuel <= 0) [[unlikely]] {
      core->registers = {target, top, frame, fuel - 1};
      return;
    }
    return run(target);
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
  void write_memory(Address address, Word value) const {
    if (Memory::is_watched<size>(memory, address)) [[unlikely]] {
      suspend();
      return write_guarded(core, address, size, value);
    }
    if constexpr (size == 2) {
      store_word(memory + address, value);
    } else {
      memory[address] = static_cast<Byte>(value);
    }
    return next();
  }

  // Calls. The caller fills in the arguments.

  void push_frame(const Routine& routine, const Operation* resume, Location destination,
                  int argument_count) {
    if (frame == core->last_frame) [[unlikely]]
      fail(core, operation, "calls nested too deeply");
    ++frame;
    frame->locals = routine.initial_values;
    frame->resume = resume;
    frame->floor = top;
    frame->result = destination;
    frame->local_count = routine.local_count;
    frame->argument_count = static_cast<Byte>(argument_count);
  }

  /// Gives the operation at which the caller resumes.
  const Operation* pop_frame(Word value) {
    if (frame == core->first_frame) [[unlikely]]
      fail(core, operation, "it returned from no routine");
    const Frame* finished = frame--;
    top = finished->floor;
    write(finished->result, value);
    return finished->resume;
  }

  void return_value(Word value) { return go_to(pop_frame(value)); }
};

}  // namespace twinlamp::zmachine
