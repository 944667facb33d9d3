// The output streams (section 7): where printed text goes.
#pragma once

#include <string_view>

#include "twinlamp/zmachine/text/string_cache.hpp"

namespace twinlamp::zmachine {

class Machine;

void print(Machine& machine, std::string_view codes, std::string_view utf8);

void print(Machine& machine, const Text& text);

/// Adds to the transcript if that is on and the window is one that it copies.
void transcribe(Machine& machine, std::string_view utf8);

/// With `wrap_columns`, the table is left as lines for `print_form`.
void open_memory_stream(Machine& machine, Word table, Word wrap_columns);
void close_memory_stream(Machine& machine);

}  // namespace twinlamp::zmachine
