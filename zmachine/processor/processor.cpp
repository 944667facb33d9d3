#include "twinlamp/zmachine/processor/processor.hpp"

#include <fmt/core.h>

#include "twinlamp/zmachine/code/decoding.hpp"
#include "twinlamp/zmachine/processor/step.hpp"

namespace twinlamp::zmachine {

static_assert(Caller::machine == SavedFrame::to_machine);

Processor::Processor(Machine& machine, Program& program, Memory& memory)
    : machine_(machine),
      program_(program),
      memory_(memory),
      objects_(program.objects(), memory),
      registers_{.operation = &back_to_machine_, .memory = memory.low(), .processor = this},
      stack_(registers_) {}

void Processor::with_step(auto action) {
  failure_.reset();
  Step step(*this);
  action(step);
  step.suspend();
  if (step.has_failed()) throw Fault(std::exchange(failure_, std::nullopt)->cause);
}

void Processor::store(Word value) {
  with_step([&](Step& step) { step.write(slow_->result, value); });
}

void Processor::branch(bool condition) {
  if (condition == slow_->branches_when) registers_.operation = slow_->target;
}

void Processor::jump(Address address) {
  registers_.operation = operation_at(address);
  has_jumped_ = true;
}

void Processor::store_at(Address tail, Word value) {
  const std::optional<Location> result = locate_for_writing(memory_, memory_.byte(tail));
  if (!result) throw Fault(unwritable_global);
  with_step([&](Step& step) { step.write(*result, value); });
  jump(tail + 1);
}

void Processor::branch_at(Address tail, bool condition) {
  const Branch branch = parse_branch(memory_, tail);
  if (condition != branch.when) return jump(branch.next);
  if (branch.target > Branch::return_true) return jump(branch.target);
  return_value(word(branch.target));
}

void Processor::return_value(Word value) {
  with_step([&](Step& step) { step.return_value(value); });
  has_jumped_ = true;
}

Word Processor::pop() {
  Word value = 0;
  with_step([&](Step& step) { value = word(step.pop()); });
  return value;
}

void Processor::set_variable(Byte number, Word value) {
  with_step([&](Step& step) {
    step.name_variable(number);
    step.set_variable(value);
  });
}

void Processor::call_interrupt(Word routine) {
  with_step([&](Step& step) { step.enter(routine, {.return_address = Caller::machine}); });
  has_jumped_ = true;
}

void Processor::load_stack(const SavedStack& stack) {
  stack_.load(memory_, stack);
  registers_.operation = &back_to_machine_;
  has_jumped_ = true;
}

[[gnu::noinline]] void Processor::set_watched(Address instruction, Address address, Word value,
                                              int size) {
  try {
    size == 2 ? memory_.set_word(address, value)
              : memory_.set_byte(address, static_cast<Byte>(value));
  } catch (const Fault& fault) {
    fail(instruction, fault.what());
  }
  // The machine must act at once if the story has asked for a transcript.
  if (address < header::size && (memory_.flags2() & header::transcripting) != 0) stopping_ = true;
}

[[gnu::noinline]] void Processor::fail(Address instruction, std::string_view cause) {
  if (!failure_) failure_ = {instruction, std::string(cause)};
  stopping_ = true;
}

const Operation* Processor::operation_at(Address address) {
  if (const Operation* kept = program_.operation(address)) return kept;
  to_uncached_.address = address;
  return &to_uncached_;
}

[[gnu::noinline]] const Operation* Processor::decode_afresh(Address address) {
  if (const char* cause = why_unrunnable(memory_, parse_instruction(memory_, address))) {
    fail(address, cause);
    return nullptr;
  }
  decode_alone(memory_, address, uncached_);
  return uncached_.first;
}

[[gnu::noinline]] const Routine* Processor::uncached_routine(Word packed, Address call) {
  const Address address = memory_.story().routine_address(packed);
  const std::optional<RoutineHeader> header = parse_routine_header(memory_, address);
  if (!header) {
    fail(call, fmt::format("it called ${:X}, where there is no routine", address));
    return nullptr;
  }
  uncached_.initial_locals = initial_locals_of(*header);
  uncached_.makes_calls = true;  // For all that is known.
  uncached_.first = operation_at(header->first_instruction);
  return &uncached_;
}

}  // namespace twinlamp::zmachine
