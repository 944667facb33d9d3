#include "twinlamp/zmachine/processor/call_stack.hpp"

#include <algorithm>

namespace twinlamp::zmachine {

CallStack::CallStack(Registers& registers)
    : registers_(registers),
      frames_(std::make_unique_for_overwrite<Frame[]>(frame_capacity_)),
      words_(std::make_unique_for_overwrite<Word[]>(word_capacity_)) {
  registers_.frame = frames_.get();
  registers_.top = words_.get();
  *registers_.frame = {.base = words_.get()};
  registers_.frame_limit = &frames_[frame_capacity_ - 1];
  registers_.top_limit = end_of_words() - Registers::spare_words;
}

bool CallStack::add_frames() {
  if (frame_capacity_ == most_frames) return false;
  const std::size_t capacity = std::min(2 * frame_capacity_, most_frames);
  auto frames = std::make_unique_for_overwrite<Frame[]>(capacity);
  registers_.frame = std::copy(frames_.get(), registers_.frame + 1, frames.get()) - 1;
  frames_ = std::move(frames);
  frame_capacity_ = capacity;
  registers_.frame_limit = &frames_[capacity - 1];
  return true;
}

bool CallStack::add_words() {
  if (word_capacity_ == most_stack_words) return false;
  const std::size_t capacity = std::min(2 * word_capacity_, most_stack_words);
  auto words = std::make_unique_for_overwrite<Word[]>(capacity);
  registers_.top = std::copy(words_.get(), registers_.top, words.get());
  for (Frame* frame = first_frame(); frame <= registers_.frame; ++frame)
    frame->base = words.get() + (frame->base - words_.get());
  words_ = std::move(words);
  word_capacity_ = capacity;
  registers_.top_limit = end_of_words() - Registers::spare_words;
  return true;
}

SavedStack CallStack::save(const Memory& memory) const {
  SavedStack stack{std::vector<SavedFrame>(registers_.frame - first_frame() + 1),
                   {words_.get(), registers_.top}};
  const Frame* frame = first_frame();
  for (SavedFrame& saved : stack.frames) {
    saved.return_address = frame->caller.return_address;
    saved.result = variable_at(memory, frame->caller.result());
    saved.argument_count = frame->caller.argument_count;
    saved.local_count = static_cast<Byte>(frame->locals.back());
    saved.word_count =
        word((frame == registers_.frame ? registers_.top : frame[1].base) - frame->base);
    std::copy_n(frame->locals.begin(), saved.locals.size(), saved.locals.begin());
    ++frame;
  }
  return stack;
}

void CallStack::load(const Memory& memory, const SavedStack& stack) {
  while (frame_capacity_ < stack.frames.size()) add_frames();
  while (word_capacity_ < stack.words.size()) add_words();
  std::ranges::copy(stack.words, words_.get());
  Frame* frame = first_frame();
  registers_.top = words_.get();
  for (const SavedFrame& saved : stack.frames) {
    const bool has_result = saved.result && saved.return_address != Caller::machine;
    const Location result =
        has_result ? locate_for_writing(memory, *saved.result).value_or(Location{}) : Location{};
    frame->caller = {saved.return_address, result.index, result.storage, saved.argument_count};
    frame->base = registers_.top;
    std::ranges::copy(saved.locals, frame->locals.begin());
    frame->locals.back() = saved.local_count;
    registers_.top += saved.word_count;
    registers_.frame = frame++;
  }
}

}  // namespace twinlamp::zmachine
