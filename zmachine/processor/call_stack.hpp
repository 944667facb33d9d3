// The room for a machine's frames and for the words that they push. It starts small, so that a
// session is cheap to open, and grows up to the limits in state_of_play.hpp.
#pragma once

#include <memory>

#include "twinlamp/zmachine/code/registers.hpp"
#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

class CallStack {
 public:
  /// The registers must outlive this. It keeps their pointers and limits right as it grows.
  explicit CallStack(Registers& registers);

  /// The frame of the top level, which belongs to no routine.
  Frame* first_frame() const { return frames_.get(); }
  const Word* end_of_words() const { return words_.get() + word_capacity_; }

  /// These are false if there can be no more.
  bool add_frames();
  bool add_words();

  /// Whether compiled code can run now, once any room that it needs has been made.
  bool has_room_for_compiled_code() {
    return (registers_.frame < registers_.frame_limit || add_frames()) &&
           (registers_.top < registers_.top_limit ||
            (add_words() && registers_.top < registers_.top_limit));
  }

  SavedStack save(const Memory& memory) const;
  /// The stack must pass `is_valid`.
  void load(const Memory& memory, const SavedStack& stack);

 private:
  Registers& registers_;
  std::size_t frame_capacity_ = 32;
  std::size_t word_capacity_ = Registers::spare_words + 256;
  std::unique_ptr<Frame[]> frames_;
  std::unique_ptr<Word[]> words_;
};

}  // namespace twinlamp::zmachine
