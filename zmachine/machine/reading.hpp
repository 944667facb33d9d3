// Reading lines and keys (section 10), from the player or from a file of commands. Each function
// that takes a `Read` takes the machine's activity, and replaces it.
#pragma once

#include <string_view>
#include <vector>

#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {

/// Makes a read of a key the activity, and gives it. One of a line has more to be filled in.
Read& begin_read(Machine& machine, Word tenths, Word timer_routine);

/// Answers a waiting read from input stream 1, if that has anything left.
void play_recorded_input(Machine& machine);

void finish_line(Machine& machine, const Read& read, std::string_view text, Keystroke terminator);
void finish_key(Machine& machine, const Read& read, Keystroke key);

/// The time has passed: calls the timer routine, which may then have the read abandoned.
void run_timer(Machine& machine, Read& read, std::string_view typed);
void abandon_read(Machine& machine, const Read& read);

/// How many characters the text buffer takes.
int line_capacity(const Memory& memory, Word text_buffer);

/// The keys besides Enter that end a line (10.5.2.1).
std::vector<Byte> terminating_keys(const Memory& memory);

}  // namespace twinlamp::zmachine
