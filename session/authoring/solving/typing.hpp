// The numbers and texts that are worth typing in a command, at the position that a game is in.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/session/authoring/solving/goals/goals.hpp"
#include "twinlamp/session/cartridges/world_study/interests.hpp"

namespace twinlamp::solving {

/// The numbers that have been found to pass a condition, by that and by all that it read then.
using PassingNumbers = std::map<std::pair<native::RoutineId, std::uint64_t>, std::vector<int>>;

class Typing {
 public:
  /// A condition that cannot be undone is tried with each number below this.
  static constexpr int numbers_tried = 10'000;

  Typing(native::Turn& turn, bool numbers_only);

  void add(std::string text);
  /// What the rules of `holder` mention, and what the cells that they read now hold.
  void add(const Interest& interest, native::EntityId holder);
  /// `situation` stands for all that the answer's routine could read.
  void add(const Answer& answer, std::uint64_t situation, PassingNumbers& known);

  const std::vector<std::string>& texts() const { return texts_; }

 private:
  void add(native::Value value, int depth = 0);
  std::vector<int> passing(native::RoutineId condition);

  native::Turn* turn_;
  bool numbers_only_;
  std::vector<std::string> texts_;
};

}  // namespace twinlamp::solving
