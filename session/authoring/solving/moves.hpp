// The commands to try at a position, as a player would type them. They come from the world's
// grammar, the things in sight, and the words and numbers that its rules ask for.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/authoring/solving/facts.hpp"
#include "twinlamp/session/authoring/solving/typing.hpp"
#include "twinlamp/session/cartridges/world_study/spelling.hpp"

namespace twinlamp::solving {

struct Move {
  std::string text;
  /// The same for commands that are likely to do the same. 0 if it must be tried afresh everywhere.
  std::uint64_t situation = 0;
  native::EntityId noun{};
  native::EntityId ordered{};  ///< Whom it gives an order to.
  bool has_rule = false;       ///< One of the author's, which could change the world.
};

struct Moves {
  std::vector<Move> list;
  bool hands_are_full = false;  ///< Something in sight could be taken if less were carried.
};

class MoveMaker {
 public:
  /// All three must outlive this.
  MoveMaker(const native::World& world, const Goals& goals, const Facts& facts);

  /// The first only lets time pass, or is an answer of no account. Given the situations that have
  /// been fruitless, it leaves those out, and other unlikely moves too. Given somebody who has
  /// been sent away, it lists what could be added to their orders.
  Moves moves(native::Game& game, const HashSet* fruitless, native::EntityId sent_away = {}) const;

 private:
  class Listing;

  const native::World* world_;
  const Goals* goals_;
  const Facts* facts_;
  std::vector<Form> forms_;
  std::vector<std::pair<native::EntityId, std::string>> directions_;
  InterestTable interests_;
  std::vector<bool> puts_things_;  ///< By action.
  mutable PassingNumbers passing_numbers_;
  mutable std::map<native::RoutineId, Interest> interests_of_routines_;
};

}  // namespace twinlamp::solving
