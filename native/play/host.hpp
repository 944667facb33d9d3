// What a game needs from whoever runs it.
#pragma once

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// Dice that can be put back, so that a turn which is undone has drawn nothing.
class Dice {
 public:
  virtual ~Dice() = default;
  /// From 1 to `range`, which is positive.
  virtual int draw(int range) = 0;
  /// As a story's `random` with a negative number. Dice that are no session's ignore it.
  virtual void fix(std::uint32_t /*number*/) {}
  virtual void commit() = 0;
  virtual void roll_back() = 0;
  /// The game has restarted.
  virtual void reset() = 0;
};

/// What became of a rule that was written for the action or event in hand.
enum class Verdict { fired, condition_failed, already_fired };

/// Watches a game, for traces and coverage.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void performing(ActionId /*action*/, Value /*actor*/, Value /*noun*/, Value /*second*/) {}
  virtual void considered(RuleId /*rule*/, Verdict /*verdict*/) {}
  virtual void ran(RoutineId /*routine*/) {}
  virtual void arrived(EntityId /*room*/) {}
  virtual void ended(std::string_view /*ending*/) {}
  /// A rule failed, and its turn was undone.
  virtual void failed(std::string_view /*message*/) {}
  virtual void printed(const Passage& /*passage*/) {}
};

}  // namespace twinlamp::native
