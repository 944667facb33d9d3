// The state that operations run on, laid out for the interpreter and compiled code to share.
#pragma once

#include <cstdint>

#include "twinlamp/zmachine/code/operation.hpp"

namespace twinlamp::zmachine {

/// What a call leaves for the return.
struct Caller {
  /// As an address: the machine called this routine as an interrupt.
  static constexpr Address machine = 0;

  Address return_address;
  Word result_index;
  Storage result_storage;
  Byte argument_count;

  static Caller making(const Operation& call) {
    const int arguments = call.operand_count == 0 ? 0 : call.operand_count - 1;
    return {call.next, call.result.index, call.result.storage, static_cast<Byte>(arguments)};
  }
  Location result() const { return {result_index, result_storage}; }
};

/// One running routine. The frames are adjacent, and so are the words that they have pushed.
struct Frame {
  Locals locals;
  Caller caller;
  Word* base;  ///< Where the routine's own words start.
};

/// The evaluated operands of a slow opcode. Those that are missing read as 0.
struct Arguments {
  int count = 0;
  std::array<Word, Instruction::most_operands> values{};

  Word operator[](int index) const { return values[index]; }
  Word get(int index, int otherwise) const {
    return index < count ? values[index] : word(otherwise);
  }
};

class Processor;

struct Registers {
  const Operation* operation = nullptr;  ///< The next to run.
  Frame* frame = nullptr;
  Word* top = nullptr;  ///< Just above the last word pushed.
  /// Each instruction counts one. The processor pauses at the first checkpoint after this runs out.
  /// The checkpoints are: going round a loop, coming into a routine that makes calls, and the end
  /// of a slow opcode. They are the same in compiled code, so compiling never moves a pause.
  std::int64_t steps_left = 0;

  Arguments arguments;  ///< Of the slow opcode that is running.

  Byte* memory = nullptr;
  /// Compiled code checks for room only at checkpoints, and stops when it reaches one of these.
  const Frame* frame_limit = nullptr;
  const Word* top_limit = nullptr;
  /// So there must be room for this many words above `top_limit`.
  static constexpr int spare_words = 1024;

  Processor* processor = nullptr;  ///< For the calls that compiled code makes back to it.
  void* host_stack = nullptr;      ///< The host's stack pointer when compiled code was entered.
};

}  // namespace twinlamp::zmachine
