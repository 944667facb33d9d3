// The commands that could change something from a position, as a player would type them. They come
// from the world's grammar, the things in sight, and the words and numbers that its rules mention.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/authoring/usage.hpp"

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
  /// What an entity's rules and texts, or the world's, give the solver to try.
  struct Interest {
    std::vector<bool> actions;      ///< A rule names it.
    std::vector<bool> any_actions;  ///< A rule could fire for it.
    bool acts = false;              ///< One of its texts or topics can change the world.
    bool reads_lines = false;
    bool takes_orders = false;
    std::vector<std::string> numbers;
    std::vector<std::string> words;
  };

  struct Filler {
    std::string text;
    native::EntityId entity{};
    std::uint64_t state = 0;
    bool held = false;
  };

  class Listing;

  const Interest& interest(native::EntityId entity) const;
  Interest study(const std::vector<const native::Rulebook*>& books, native::EntityId entity) const;
  void note_literals(const Usage& usage, Interest& interest) const;

  const native::World* world_;
  std::vector<const native::GrammarLine*> lines_;  ///< One for each action and shape of slots.
  std::vector<Filler> directions_;
  std::vector<Interest> of_actions_;
  Interest of_world_;
  mutable std::vector<std::optional<Interest>> of_entities_;  ///< Studied when first seen.
};

}  // namespace twinlamp::solving
