// The interpreter's step: what a meaning (code/meanings.hpp) can do while one operation runs. It
// holds its own copy of the registers, and all of it is inlined, so they stay in the host's.
//
// A failure is noted and not thrown. The rest of the step is then skipped, or does no harm.
#pragma once

#include "twinlamp/zmachine/code/meanings.hpp"
#include "twinlamp/zmachine/processor/processor.hpp"

namespace twinlamp::zmachine {

class Processor::Step {
 public:
  using Value = unsigned;

  explicit Step(Processor& processor)
      : processor_(processor), memory_(processor.registers_.memory) {
    resume();
    operation_ = next_;
  }

  /// Puts the registers back in the processor.
  void suspend() const {
    Registers& registers = processor_.registers_;
    registers.operation = next_;
    registers.frame = frame_;
    registers.top = top_;
    registers.steps_left = steps_left_;
  }

  void begin_next() {
    operation_ = next_++;
    --steps_left_;
    is_stopping_ = has_failed_ = false;
  }
  const Operation& next() const { return *next_; }
  bool is_stopping() const { return is_stopping_; }

  const Operation& operation() const { return *operation_; }
  const Memory& memory() const { return processor_.memory_; }
  const ObjectTable& objects() const { return processor_.objects_; }

  // Unusual cases.

  bool usually(bool condition) const {
    if (condition) [[likely]]
      return true;
    note_unusual();
    return false;
  }
  void interpret(const auto& function, auto... operands) { function(*this, operands...); }
  void slip(Slip kind) const { processor_.slips_[static_cast<int>(kind)] = operation_->address; }

  void fail(const char* cause) {
    processor_.fail(operation_->address, cause);
    has_failed_ = is_stopping_ = true;
  }
  bool has_failed() const { return has_failed_; }

  // Values.

  static Value kept(Value value) { return value; }
  static Value choose(bool condition, auto a, auto b) {
    return condition ? static_cast<Value>(a) : static_cast<Value>(b);
  }
  static Value element(const auto* table, Value index) { return table[index]; }

  // Memory.

  Value byte_at(Value address) const { return memory_[address]; }
  Value word_at(Value address) const { return load_word(memory_ + address); }
  Value layout_changed() const { return memory_[Memory::layout_changed]; }
  void set_byte(Value address, Value value) const { memory_[address] = static_cast<Byte>(value); }
  void set_word(Value address, Value value) const { store_word(memory_ + address, word(value)); }
  void set_watched(Value address, Value value, int size) {
    processor_.set_watched(operation_->address, address, word(value), size);
    is_stopping_ = processor_.stopping_;
  }

  // Variables.

  Value read(Location from) {
    if (from.storage == Storage::local) [[likely]]
      return frame_->locals[from.index];
    if (from.storage == Storage::constant) [[likely]]
      return from.index;
    return from.storage == Storage::stack ? pop() : word_at(from.index);
  }

  void write(Location to, Value value) {
    if (to.storage == Storage::local) {
      frame_->locals[to.index] = word(value);
    } else if (to.storage == Storage::stack) {
      push(value);
    } else if (to.storage == Storage::global) {
      set_word(to.index, value);
    } else if (to.storage == Storage::watched_global) [[unlikely]] {
      set_watched(to.index, value, 2);
    }
  }

  Value operand(int index) { return read(operation_->operands[index]); }
  void yield(auto value) { write(operation_->result, static_cast<Value>(value)); }

  void find_variable() {
    variable_ = operation_->variable;
    if (!operation_->is_indirect) [[likely]]
      return;
    const auto number = static_cast<Byte>(read(operation_->variable));
    if (operation_->meaning != Meaning::load) return name_variable(number);
    variable_ = locate(memory(), number);
  }

  void name_variable(Byte number) {
    const std::optional<Location> found = locate_for_writing(memory(), number);
    if (!found) fail(unwritable_global);
    variable_ = found.value_or(Location{});
  }

  Value variable() {
    if (variable_.storage == Storage::local) [[likely]]
      return frame_->locals[variable_.index];
    if (variable_.storage != Storage::stack) return word_at(variable_.index);
    return has_word() ? top_[-1] : 0;
  }

  void set_variable(Value value) {
    if (variable_.storage != Storage::stack) return write(variable_, value);
    if (has_word()) top_[-1] = word(value);
  }

  Value pop() { return has_word() ? *--top_ : 0; }

  // Control.

  void branch(auto... conditions) {
    if ((conditions || ...) == operation_->branches_when) jump();
  }

  void jump() {
    next_ = operation_->target;
    if (!operation_->goes_back()) return;
    note_use(*operation_->routine);
    checkpoint();
  }

  Value argument_count() const { return frame_->caller.argument_count; }

  void call(Value packed) { enter(word(packed), Caller::making(*operation_)); }

  /// The arguments are the operation's operands after the first.
  void enter(Word packed, Caller caller) {
    const Routine* routine = processor_.program_.routine(packed);
    if (routine == nullptr) [[unlikely]] {
      routine = processor_.uncached_routine(packed, operation_->address);
      has_failed_ = is_stopping_ = routine == nullptr;
      if (has_failed_) return;
    }
    if (frame_ == processor_.registers_.frame_limit && !grow(&CallStack::add_frames)) [[unlikely]]
      return fail("calls nested too deeply");
    Frame& called = frame_[1];
    called.locals = routine->initial_locals;
    for (int i = 0; i < caller.argument_count; ++i) called.locals[i] = word(operand(i + 1));
    called.caller = caller;
    called.base = top_;
    ++frame_;
    arrive(*routine);
  }

  /// The routine's frame has been pushed.
  void arrive(const Routine& routine) {
    next_ = routine.first;
    note_use(routine);
    if (routine.makes_calls) checkpoint();
  }

  void return_value(Value value) {
    if (frame_ == processor_.stack_.first_frame()) [[unlikely]]
      return fail("it returned from no routine");
    const Caller caller = frame_->caller;
    top_ = frame_--->base;
    if (caller.return_address == Caller::machine) [[unlikely]] {
      processor_.interrupt_result_ = word(value);
      next_ = &processor_.back_to_machine_;
      return stop();
    }
    next_ = processor_.operation_at(caller.return_address);
    if (next_->routine != nullptr) note_use(*next_->routine);
    write(caller.result(), value);
  }

  void checkpoint() {
    if (steps_left_ <= 0) [[unlikely]]
      stop();
  }

  void run_slow_opcode() {
    Arguments& arguments = processor_.registers_.arguments;
    arguments = {operation_->operand_count};
    for (int i = 0; i < arguments.count; ++i) arguments.values[i] = word(operand(i));
    if (has_failed_) return;
    suspend();
    processor_.run_slow_opcode(*operation_);
    resume();
    is_stopping_ = processor_.stopping_;
  }

  /// This is no instruction, and so counts no step. Code that is decoded afresh has a checkpoint
  /// before each instruction.
  void go_elsewhere() {
    next_ = processor_.program_.operation(operation_->address);
    if (++steps_left_ <= 0 && (next_ == nullptr || operation_->is_way_back)) {
      next_ = operation_;
      return stop();
    }
    if (next_ != nullptr) return note_use(*next_->routine);
    next_ = processor_.decode_afresh(operation_->address);
    if (next_ != nullptr) return;
    next_ = &processor_.back_to_machine_;
    has_failed_ = is_stopping_ = true;
  }

  void note_use(const Routine& routine) const {
    if (&routine != &processor_.uncached_) processor_.program_.note_use(routine);
  }

 private:
  void resume() {
    const Registers& registers = processor_.registers_;
    next_ = registers.operation;
    frame_ = registers.frame;
    top_ = registers.top;
    steps_left_ = registers.steps_left;
  }

  void stop() { processor_.stopping_ = is_stopping_ = true; }

  void note_unusual() const {
    if (operation_->is_unusual.get()) return;
    operation_->is_unusual.set(true);
    operation_->routine->is_outdated.set(true);
  }

  bool has_word() {
    if (top_ != frame_->base) [[likely]]
      return true;
    fail("the stack is empty");
    return false;
  }

  void push(Value value) {
    if (top_ == processor_.stack_.end_of_words() && !grow(&CallStack::add_words)) [[unlikely]]
      return fail("the stack overflowed");
    *top_++ = word(value);
  }

  bool grow(bool (CallStack::*add)()) {
    suspend();
    const bool has_grown = (processor_.stack_.*add)();
    resume();
    return has_grown;
  }

  Processor& processor_;
  Byte* memory_;
  const Operation* operation_ = nullptr;
  const Operation* next_ = nullptr;
  Frame* frame_ = nullptr;
  Word* top_ = nullptr;
  std::int64_t steps_left_ = 0;
  Location variable_;
  bool is_stopping_ = false;
  bool has_failed_ = false;
};

}  // namespace twinlamp::zmachine
