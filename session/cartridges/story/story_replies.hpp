// The Z-machine's keys, output and waits in the terms of `Session`.
#pragma once

#include "twinlamp/session/interface/reply.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {

zmachine::Keystroke to_keystroke(const zmachine::Machine& machine, const KeyPress& press);

/// The same for the key that ended a line. One that the story did not ask for counts as Enter.
zmachine::Keystroke to_terminator(const zmachine::Machine& machine, const KeyPress& press);

/// Leaves `output` empty.
void move_output(zmachine::Output& output, Reply& reply);

/// Makes `wait` what the machine waits for. It is built in place, since this is done at every turn.
void set_wait(const zmachine::Machine& machine, Wait& wait);

}  // namespace twinlamp
