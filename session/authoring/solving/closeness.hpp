// How near a position is to meeting the conditions of each goal.
#pragma once

#include <vector>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/authoring/solving/goals/goals.hpp"

namespace twinlamp::solving {

/// Works out one of the routines that `find_goals` made. It gives none if that fails.
native::Value work_out(native::Turn& turn, native::RoutineId routine);

struct Closeness {
  struct ToGoal {
    int distance = 0;  ///< 0 if every condition is met.
    bool is_in_its_room = false;
  };

  int tests_met = 0;  ///< Of those that are progress, and were not met at the start.
  int steps_taken =
      0;  ///< Towards numbers and lists that tests want, such as a fare of five coins.
  std::vector<ToGoal> goals;
};

class ClosenessMeter {
 public:
  /// The game is at its start. The goals must outlive this.
  ClosenessMeter(const Goals& goals, native::Game& game);

  /// The game's last reply is lost.
  Closeness measure(native::Game& game) const;

 private:
  std::vector<int> distances(native::Turn& turn) const;

  const Goals* goals_;
  std::vector<int> at_start_;
};

}  // namespace twinlamp::solving
