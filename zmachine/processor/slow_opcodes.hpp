// Declares the meaning of each slow opcode. They are defined by topic in opcodes/.
#pragma once

#include <array>

#include "twinlamp/zmachine/code/instruction.hpp"

namespace twinlamp::zmachine {

/// The evaluated operands of a slow opcode. Those that are missing read as 0.
struct Arguments {
  int count = 0;
  std::array<Word, Instruction::most_operands> values{};

  Word operator[](int index) const { return values[index]; }
  Word get(int index, int otherwise) const {
    return index < count ? values[index] : word(otherwise);
  }
};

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
