// The commands that could change something from a position, as a player would type them. They come
// from the world's grammar, the things in sight, and the words and numbers that its rules mention.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/authoring/solving/interests.hpp"

namespace twinlamp::solving {

struct Move {
  std::string text;
  /// The same for the same command on things in the same state. 0 if the author's rules have a say
  /// in it, so that it must be tried afresh everywhere.
  std::uint64_t situation = 0;
};

using Situations = std::unordered_set<std::uint64_t>;

class MoveMaker {
 public:
  /// The world must outlive this.
  explicit MoveMaker(const native::World& world);

  /// The first, if any, only lets time pass. Given the situations that have been fruitless, it
  /// leaves those out, and other unlikely moves too.
  std::vector<Move> moves(native::Game& game, const Situations* fruitless) const;

 private:
  struct Filler {
    std::string text;
    native::EntityId entity{};
    std::uint64_t state = 0;
    bool held = false;
  };

  class Listing;

  const native::World* world_;
  std::vector<const native::GrammarLine*> lines_;  ///< One for each action and shape of slots.
  std::vector<Filler> directions_;
  Interests interests_;
};

}  // namespace twinlamp::solving
