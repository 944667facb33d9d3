#include "twinlamp/zmachine/machine/undo_history.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::zmachine {

void UndoHistory::push(StateOfPlay state) {
  if (newer_ && newer_->count == fewest_levels) older_ = std::exchange(newer_, nullptr);
  const std::size_t count = newer_ ? newer_->count + 1 : 1;
  newer_ = std::make_shared<const Level>(Level{std::move(state), std::move(newer_), count});
}

std::shared_ptr<const StateOfPlay> UndoHistory::pop() {
  if (!newer_) newer_ = std::exchange(older_, nullptr);
  if (!newer_) return nullptr;
  const std::shared_ptr<const Level> top = newer_;
  newer_ = top->previous;
  return {top, &top->state};
}

std::vector<const StateOfPlay*> UndoHistory::oldest_first() const {
  std::vector<const StateOfPlay*> states;
  for (const Level* level : {newer_.get(), older_.get()}) {
    for (; level != nullptr; level = level->previous.get()) states.push_back(&level->state);
  }
  std::ranges::reverse(states);
  return states;
}

}  // namespace twinlamp::zmachine
