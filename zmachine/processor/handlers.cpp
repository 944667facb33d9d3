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

void fail(const Operation* operation, const char* cause) { throw OperationFault(operation, cause); }

template <int size>
void write_guarded(const Operation* operation, Frame* frame, Word address, Core* core,
                   int steps_left, Word value) {
  core->registers = {operation, frame, steps_left};
  if constexpr (size == 2) {
    core->memory->set_word(address, value);
  } else {
    core->memory->set_byte(address, static_cast<Byte>(value));
  }
  core->registers = {operation + 1, frame, steps_left - operation->steps};
}

template void write_guarded<1>(const Operation*, Frame*, Word, Core*, int, Word);
template void write_guarded<2>(const Operation*, Frame*, Word, Core*, int, Word);

namespace {

[[gnu::always_inline]] inline void carry_on(Core* core) {
  const Step<> step = Step<>::resumed(core);
  if (step.steps_left >= 0) return step.run(step.operation->handler);
}

/// Its own frame holds the arguments, which leaves the handler free to end in a jump.
template <int most>
[[gnu::noinline, gnu::flatten]] void perform(const Operation* operation, Frame* frame, Byte* memory,
                                             Core* core, int steps_left, unsigned handed) {
  Step<> step{operation, frame, memory, core, steps_left, handed};
  const SlowInstruction& slow = *operation->slow;
  Arguments arguments{slow.instruction.operand_count};
  for (int i = 0; i < std::min(arguments.count, most); ++i)
    arguments.values[i] = step.read(slow.operands[i]);
  core->registers = {operation + 1, frame, steps_left - operation->steps};
  core->slow = operation;
  slow.meaning(*core->machine, arguments);
  core->slow = nullptr;
}

template <int most>
void handle_slowly(const Operation* operation, Frame* frame, Byte* memory, Core* core,
                   int steps_left, unsigned handed) {
  perform<most>(operation, frame, memory, core, steps_left, handed);
  if (!core->stopping) return carry_on(core);
}

}  // namespace

Handler slow_handler(int operand_count) {
  return operand_count <= 1 ? handle_slowly<1> : handle_slowly<Instruction::most_operands>;
}

namespace handler {

void decode(const Operation* operation, Frame* frame, Byte* memory, Core* core, int steps_left,
            unsigned handed) {
  const Operation* block = core->processor->code().visit(*operation->stub);
  return block->handler(block, frame, memory, core, steps_left, handed);
}

void decode_afresh(const Operation* operation, Frame* frame, Byte* /*memory*/, Core* core,
                   int steps_left, unsigned /*handed*/) {
  core->registers = {operation, frame, steps_left};
  core->processor->decode_afresh();
  const Step<> step = Step<>::resumed(core);
  return step.run(step.operation->handler);
}

void find_routine(const Operation* operation, Frame* frame, Byte* /*memory*/, Core* core,
                  int steps_left, unsigned handed) {
  core->registers = {operation, frame, steps_left - operation->steps};
  core->processor->call_unknown(word(handed));
  return carry_on(core);
}

void pause(const Operation* operation, Frame* frame, Byte* /*memory*/, Core* core, int steps_left,
           unsigned /*handed*/) {
  core->registers = {operation, frame, steps_left};
}

void return_and_pause(const Operation* operation, Frame* frame, Byte* /*memory*/, Core* core,
                      int steps_left, unsigned handed) {
  core->registers = {operation, frame, steps_left};
  core->processor->return_value(word(handed));
}

}  // namespace handler
}  // namespace twinlamp::zmachine
