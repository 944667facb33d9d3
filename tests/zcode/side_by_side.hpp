// Plays a story in the interpreter and in compiled code at once, and compares the two machines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twinlamp/zmachine/processor/program.hpp"

namespace twinlamp::testing {

struct SideBySide {
  zmachine::Execution execution = zmachine::Execution::compile_everything;
  std::vector<std::string> commands;
  std::uint64_t step_budget = 100'000;  ///< Between pauses.
  int most_pauses = 1000;
};

struct Agreement {
  std::string difference;  ///< The first that was found. Empty if there was none.
  std::string text;        ///< All that the story printed.
  std::size_t compiled_bytes = 0;
};

/// At every wait and every pause, it compares the text, the slips, memory, the stack and the next
/// instruction. At the end it compares whole snapshots.
Agreement play_side_by_side(const zmachine::Story& story, const SideBySide& plan);

}  // namespace twinlamp::testing
