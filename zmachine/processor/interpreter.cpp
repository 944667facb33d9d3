// The processor's two ways of running code, and the passage between them.

#include <algorithm>

#include "twinlamp/zmachine/processor/processor.hpp"
#include "twinlamp/zmachine/processor/step.hpp"

namespace twinlamp::zmachine {
namespace {

/// Between bursts the machine looks at how much has been printed.
constexpr std::uint64_t longest_burst = 1'000'000;

constexpr std::array slow_meanings{
#define FAST(...) static_cast<SlowMeaning*>(nullptr),
#define SLOW(name, form, number, first, last, traits, meaning) &slow::meaning,
#include "twinlamp/zmachine/code/opcodes.inc"
#undef SLOW
#undef FAST
};

}  // namespace

std::uint64_t Processor::run(std::uint64_t budget) {
  const auto steps = static_cast<std::int64_t>(std::min(budget, longest_burst));
  registers_.steps_left = steps;
  stopping_ = false;
  failure_.reset();
  for (bool must_interpret = false; !stopping_;) {
    // Compiled code returns without checking that there is a routine to return from.
    if (!must_interpret && registers_.operation->has_entry() &&
        (depth() > 0 || !registers_.operation->routine->returns) &&
        stack_.has_room_for_compiled_code()) {
      must_interpret = run_compiled();
    } else {
      interpret();
      must_interpret = false;
    }
  }
  if (host_error_) std::rethrow_exception(std::exchange(host_error_, nullptr));
  // The second half of an instruction has no address of its own to pause at.
  if (!failure_ && registers_.operation->is_continuation)
    interpret_one(registers_, *registers_.operation);
  return std::max<std::int64_t>(steps - registers_.steps_left, 1);
}

// Each meaning ends in a jump of its own to the next, which the host predicts far better than the
// one jump of a `switch`.
[[gnu::flatten]] void Processor::interpret() {
#define AS_ADDRESS(name) &&name,
  static const void* const starts[]{TWINLAMP_MEANINGS(AS_ADDRESS) && note_first_run, &&done};
#undef AS_ADDRESS
  Step step(*this);
  if (step.next().has_run()) goto* starts[static_cast<int>(step.next().meaning)];

note_first_run:
  // The compiler leaves out code that has never run, and so must hear when some first does.
  step.next().on_arrival.set(step.next().meaning);
  if (step.next().routine != nullptr) step.next().routine->is_outdated.set(true);
  goto* starts[static_cast<int>(step.next().meaning)];

#define AS_CODE(name)                                   \
  name:                                                 \
  step.begin_next();                                    \
  meaning::perform<Meaning::name>(step, meaning::name); \
  if (step.is_stopping()) [[unlikely]]                  \
    goto done;                                          \
  goto* starts[static_cast<int>(step.next().on_arrival.get())];
  TWINLAMP_MEANINGS(AS_CODE)
#undef AS_CODE

done:
  step.suspend();
}

[[gnu::flatten]] bool Processor::run_compiled() {
  const Departure departure = program_.run_compiled(registers_);
  Step step(*this);
  switch (departure.reason) {
    case Departure::unusual_case: step.note_use(*step.next().routine); break;
    case Departure::checkpoint: step.checkpoint(); break;
    case Departure::uncompiled_routine: step.arrive(*step.next().routine); break;
    case Departure::returned: step.return_value(departure.value); break;
    case Departure::interpreted: break;
  }
  step.suspend();
  return departure.reason == Departure::unusual_case;
}

Compiler::Outcome Processor::serve_compiled_code(const Operation& operation, auto action) noexcept {
  has_jumped_ = false;
  try {
    action();
  } catch (...) {
    // An exception cannot pass through compiled code.
    host_error_ = std::current_exception();
    stopping_ = true;
  }
  if (stopping_ || has_jumped_ || registers_.top >= registers_.top_limit) return Compiler::leave;
  return registers_.operation == &operation + 1 ? Compiler::go_on : Compiler::take_branch;
}

Compiler::Outcome Processor::interpret_one(Registers& registers,
                                           const Operation& operation) noexcept {
  return registers.processor->serve_compiled_code(operation, [&] {
    registers.operation = &operation;
    Step step(*registers.processor);
    step.begin_next();
    meaning::perform(step);
    step.suspend();
  });
}

[[gnu::flatten]] Compiler::Outcome Processor::run_one_slow_opcode(
    Registers& registers, const Operation& operation) noexcept {
  return registers.processor->serve_compiled_code(operation, [&] {
    registers.operation = &operation + 1;
    registers.processor->run_slow_opcode(operation);
  });
}

void Processor::run_slow_opcode(const Operation& operation) {
  slow_ = &operation;
  try {
    slow_meanings[operation.opcode](machine_, registers_.arguments);
  } catch (const Fault& fault) {
    fail(operation.address, fault.what());
  }
  if (registers_.steps_left <= 0) stopping_ = true;
}

}  // namespace twinlamp::zmachine
