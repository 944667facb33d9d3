// The games that `save_undo` has kept. Copies share them, so a snapshot pays for none of them.
#pragma once

#include <memory>
#include <vector>

#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

class UndoHistory {
 public:
  /// A shared list cannot lose its far end, so there are two lists of this length, and the older
  /// is dropped whole when the newer fills.
  static constexpr std::size_t fewest_levels = 100;
  static constexpr std::size_t most_levels = 2 * fewest_levels;

  void push(StateOfPlay game);
  /// Null if there is nothing to undo.
  std::shared_ptr<const StateOfPlay> pop();

  std::vector<const StateOfPlay*> oldest_first() const;

 private:
  struct Level {
    StateOfPlay game;
    std::shared_ptr<const Level> previous;
    std::size_t count = 0;  ///< Of this and those before it.
  };

  std::shared_ptr<const Level> newer_;
  std::shared_ptr<const Level> older_;
};

}  // namespace twinlamp::zmachine
