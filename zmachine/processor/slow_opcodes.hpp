// Declares the meaning of each slow opcode. They are defined by topic in opcodes/.
#pragma once

#include "twinlamp/zmachine/code/registers.hpp"

namespace twinlamp::zmachine {

class Machine;
using SlowMeaning = void(Machine& machine, const Arguments& arguments);

namespace slow {
#define FAST(...)
#define SLOW(name, form, number, first, last, traits, meaning) SlowMeaning meaning;
#include "twinlamp/zmachine/code/opcodes.inc"
#undef SLOW
#undef FAST
}  // namespace slow

}  // namespace twinlamp::zmachine
