// The output streams (section 7): where printed text goes.
#pragma once

#include <string_view>

#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {

/// Sends the text to each stream that is to have it.
void print_to_streams(Machine& machine, std::string_view codes, std::string_view utf8);

/// Nearly all text goes only to a split screen, so that case is inline.
inline void print(Machine& machine, std::string_view codes, std::string_view utf8) {
  // Printing counts against the step budget, or a loop of long strings would outlast any patience.
  machine.processor.charge(static_cast<int>(codes.size() / 4));
  const Streams& streams = machine.surroundings.streams;
  auto* screen = std::get_if<SplitScreen>(&machine.surroundings.screen);
  if (screen == nullptr || !streams.to_screen || !streams.to_memory.empty() ||
      (machine.memory.flags2() & (header::transcripting | header::fixed_pitch)) != 0) [[unlikely]] {
    return print_to_streams(machine, codes, utf8);
  }
  screen->print(utf8, false, machine.output);
}

inline void print(Machine& machine, const Text& text) {
  if (text.has_nested_abbreviation) machine.processor.slip(Slip::nested_abbreviation);
  print(machine, text.codes, text.utf8);
}

/// Adds to the transcript if that is on and the window is one that it copies.
void transcribe(Machine& machine, std::string_view utf8);

/// With `wrap_columns`, the table is left as lines for `print_form`.
void open_memory_stream(Machine& machine, Word table, Word wrap_columns);
void close_memory_stream(Machine& machine);

}  // namespace twinlamp::zmachine
