// Where the author's rules could change something, so that the solver need not try every command.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/usage.hpp"

namespace twinlamp::solving {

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

class Interests {
 public:
  /// The world must outlive this.
  explicit Interests(const native::World& world);

  const Interest& of(native::EntityId entity) const;
  const Interest& of(native::ActionId action) const { return of_actions_[index_of(action)]; }
  const Interest& of_world() const { return of_world_; }

 private:
  Interest study(const std::vector<const native::Rulebook*>& books, native::EntityId entity) const;
  void note_literals(const Usage& usage, Interest& interest) const;

  const native::World* world_;
  std::vector<Interest> of_actions_;
  Interest of_world_;
  mutable std::vector<std::optional<Interest>> of_entities_;  ///< Studied when first seen.
};

/// The numbers that they mention, and the words too if wanted, after one that none is likely to.
std::vector<std::string> literals(const std::vector<const Interest*>& interests, bool words);

}  // namespace twinlamp::solving
