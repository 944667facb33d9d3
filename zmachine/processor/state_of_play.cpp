#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

bool SavedStack::is_valid() const {
  std::size_t word_count = 0;
  for (const SavedFrame& frame : frames) {
    if (frame.local_count > frame.locals.size()) return false;
    if (frame.argument_count >= Instruction::most_operands) return false;
    word_count += frame.word_count;
  }
  return !frames.empty() && frames.size() <= most_frames && word_count == words.size() &&
         word_count <= most_stack_words;
}

}  // namespace twinlamp::zmachine
