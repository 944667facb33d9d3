// The slow opcodes that steer execution, or that use the stack or the dice.

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine::slow {

void ignore(Machine& /*machine*/, const Arguments& /*arguments*/) {}

// Only a jump by a variable comes here. One by a constant is decoded as a link.
void jump(Machine& machine, const Arguments& arguments) {
  machine.processor.jump(jump_target(machine.processor.instruction().next, arguments[0]));
}

void catch_frame(Machine& machine, const Arguments& /*arguments*/) {
  machine.processor.store(word(machine.processor.depth()));
}

void throw_value(Machine& machine, const Arguments& arguments) {
  const Word depth = arguments[1];
  if (depth > machine.processor.depth()) throw Fault("it threw to a routine that has returned");
  std::erase_if(machine.surroundings.interrupts,
                [&](const Interrupt& interrupt) { return interrupt.depth >= depth; });
  machine.processor.unwind(depth);
  machine.processor.return_value(arguments[0]);
}

void restart(Machine& machine, const Arguments& /*arguments*/) {
  machine.processor.charge(10'000);
  machine.restart();
}

void quit(Machine& machine, const Arguments& /*arguments*/) { machine.begin(Finished{}); }

void verify(Machine& machine, const Arguments& /*arguments*/) {
  machine.processor.branch(machine.story.checksum_matches());
  machine.processor.charge(static_cast<int>(machine.story.length() / 4));
}

void piracy(Machine& machine, const Arguments& /*arguments*/) { machine.processor.branch(true); }

void random(Machine& machine, const Arguments& arguments) {
  const int range = as_signed(arguments[0]);
  if (range < 0) machine.dice.make_predictable(-range);
  if (range == 0) {
    machine.dice.reset();
    machine.processor.charge(1000);
  }
  machine.processor.store(range > 0 ? word(machine.dice.draw(range)) : 0);
}

// Infocom's first compiler sometimes pulls a result that it never pushed, and means 0 by it.
// Release 2 of Zork I does so whenever it takes something for the player, as in READ LEAFLET.
void pull_or_zero(Machine& machine, const Arguments& arguments) {
  Processor& processor = machine.processor;
  const bool is_empty = processor.has_empty_stack();
  if (is_empty) processor.slip(Slip::empty_stack);
  processor.set_variable(static_cast<Byte>(arguments[0]), is_empty ? 0 : processor.pop());
}

// A version 6 user stack is a table whose first word counts its spare slots (6.6).

void push_stack(Machine& machine, const Arguments& arguments) {
  const Word stack = arguments[1];
  const Word spare = machine.memory.word(stack);
  if (spare != 0) {
    machine.memory.set_word(word(stack + 2 * spare), arguments[0]);
    machine.memory.set_word(stack, spare - 1);
  }
  machine.processor.branch(spare != 0);
}

void pull_stack(Machine& machine, const Arguments& arguments) {
  const Word stack = arguments[0];
  if (stack == 0) return machine.processor.store(machine.processor.pop());
  const Word spare = machine.memory.word(stack) + 1;
  machine.memory.set_word(stack, spare);
  machine.processor.store(machine.memory.word(word(stack + 2 * spare)));
}

void pop_stack(Machine& machine, const Arguments& arguments) {
  const Word stack = arguments[1];
  if (stack != 0) return machine.memory.set_word(stack, machine.memory.word(stack) + arguments[0]);
  for (Word left = arguments[0]; left > 0; --left) machine.processor.pop();
}

}  // namespace twinlamp::zmachine::slow
