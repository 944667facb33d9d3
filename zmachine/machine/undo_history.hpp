// The states that `save_undo` has kept. They are in linked lists that copies of the history share,
// so taking a snapshot copies none of them.
#pragma once

#include <memory>
#include <vector>

#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

class UndoHistory {
 public:
  /// A list that others share cannot have its oldest entry removed. So there are two lists: when
  /// the newer has 100 states, the older is dropped whole and the newer takes its place.
  static constexpr std::size_t fewest_levels = 100;
  static constexpr std::size_t most_levels = 2 * fewest_levels;

  void push(StateOfPlay state);
  /// Null if there is nothing to undo.
  std::shared_ptr<const StateOfPlay> pop();

  std::vector<const StateOfPlay*> oldest_first() const;

 private:
  struct Level {
    StateOfPlay state;
    std::shared_ptr<const Level> previous;
    std::size_t count = 0;  ///< Of this and those before it.
  };

  std::shared_ptr<const Level> newer_;
  std::shared_ptr<const Level> older_;
};

}  // namespace twinlamp::zmachine
