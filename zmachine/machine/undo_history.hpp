// The states that `save_undo` has kept. They are in linked lists that copies of the history share,
// so taking a snapshot copies none of them.
//
// Many stories save at every turn, and a turn changes little. So only the first state in a list has
// all of memory, and each of the others has the blocks in which it differs from that one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "twinlamp/zmachine/processor/state_of_play.hpp"

namespace twinlamp::zmachine {

class UndoHistory {
 public:
  /// A list that others share cannot have its oldest entry removed. So there are two lists: when
  /// the newer has 100 states, the older is dropped whole and the newer takes its place.
  static constexpr std::size_t fewest_levels = 100;
  static constexpr std::size_t most_levels = 2 * fewest_levels;

  /// Takes the parts of a `StateOfPlay`. The memory is always of one size.
  void push(std::span<const Byte> memory, SavedStack stack, Address address);
  /// Empty if there is nothing to undo.
  std::optional<StateOfPlay> pop();

  std::size_t size() const { return (newer_ ? newer_->count : 0) + (older_ ? older_->count : 0); }
  void for_each_oldest_first(const std::function<void(StateOfPlay)>& action) const;

 private:
  struct Level {
    std::shared_ptr<const Level> previous;
    const Level* first = this;  ///< Of its list.
    std::size_t count = 1;      ///< Of this and those before it.
    std::vector<Byte> changed;  ///< The numbers of the blocks that differ from the first level's.
    std::vector<Byte> bytes;    ///< Those blocks, or in the first level all of memory.
    SavedStack stack;
    Address address = 0;

    StateOfPlay state() const;
  };

  std::shared_ptr<const Level> newer_;
  std::shared_ptr<const Level> older_;
};

}  // namespace twinlamp::zmachine
