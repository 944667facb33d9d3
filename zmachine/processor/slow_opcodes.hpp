// Declares the meaning of each slow opcode. They are defined by topic in opcodes/.
#pragma once

#include "twinlamp/zmachine/processor/operation.hpp"

namespace twinlamp::zmachine::slow {

#define FAST(...)
#define SLOW(name, form, number, first, last, traits, meaning) SlowMeaning meaning;
#include "twinlamp/zmachine/processor/opcodes.inc"
#undef SLOW
#undef FAST

/// A call that an operation has no room for, or that runs from the scratch slot.
SlowMeaning call;

}  // namespace twinlamp::zmachine::slow
