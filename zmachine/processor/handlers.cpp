#include "twinlamp/zmachine/processor/handlers.hpp"

#include "twinlamp/zmachine/processor/processor.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"
#include "twinlamp/zmachine/processor/step.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::array slow_meanings{
#define FAST(...) static_cast<SlowMeaning*>(nullptr),
#define SLOW(name, form, number, first, last, traits, meaning) &slow::meaning,
#include "twinlamp/zmachine/processor/opcodes.inc"
#undef SLOW
#undef FAST
};

}  // namespace

SlowMeaning* slow_meaning(const Opcode& opcode) { return slow_meanings[opcode.index()]; }

void fail(Core* core, const Operation* operation, const char* cause) {
  core->registers.operation = operation;
  throw Fault(cause);
}

void write_guarded(Core* core, Address address, int size, Word value) {
  if (size == 2) {
    core->memory->set_word(address, value);
  } else {
    core->memory->set_byte(address, static_cast<Byte>(value));
  }
  ++core->registers.operation;
  --core->registers.fuel;
}

namespace handler {

void slow(const Operation* operation, Word* top, Frame* frame, Byte* memory, Core* core, int fuel) {
  core->registers = {operation, top, frame, fuel};
  if (!core->processor->perform()) return;
  const Registers& now = core->registers;
  return Step<>{now.operation, now.top, now.frame, memory, core, now.fuel}.go_to(now.operation);
}

void decode(const Operation* operation, Word* top, Frame* frame, Byte* memory, Core* core,
            int fuel) {
  const Operation* block = core->processor->code().resolve(*operation);
  return Step<>{block, top, frame, memory, core, fuel}.run(block->handler);
}

void decode_afresh(const Operation* operation, Word* top, Frame* frame, Byte* memory, Core* core,
                   int fuel) {
  Step<> step{operation, top, frame, memory, core, fuel};
  step.suspend();
  core->processor->decode_afresh();
  step = Step<>::resumed(core);
  return step.run(step.operation->handler);
}

void find_routine(const Operation* operation, Word* top, Frame* frame, Byte* memory, Core* core,
                  int fuel) {
  const Step<> step{operation, top, frame, memory, core, fuel};
  const Word packed = Step<>(step).read(operation->operand(0));
  const Routine* routine = core->processor->code().routine(packed);
  // The slow call deals with a routine that cannot be cached, or that is not there.
  if (routine == nullptr) return step.run(decode_afresh);
  core->known_routine(packed) = {packed, routine};
  return step.run(operation->handler);
}

void leave_interrupt(const Operation* operation, Word* top, Frame* frame, Byte* /*memory*/,
                     Core* core, int fuel) {
  core->registers = {operation, top, frame, fuel};
}

}  // namespace handler
}  // namespace twinlamp::zmachine
