// What the author's rules have to do with each action and entity: what they read, so that a command
// which came to nothing is tried again only once that has changed, and what they mention, which may
// be worth typing.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/native/state/state.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp {

struct Interest {
  bool has_rules = false;
  bool acts = false;
  bool reads_here = false;
  bool reads_anything = false;  ///< It runs a script, or goes through all things of some trait.
  bool reads_typed = false;
  bool adds_up = false;  ///< It sets something that it also reads, as a keypad does.
  std::vector<native::Cell> variables;
  std::vector<native::Word> properties;
  std::vector<native::EntityId> entities;
  std::vector<std::string> literals;  ///< Its numbers and words.
};

Interest interest_in(const native::World& world, const Usage& usage);

/// The rules of one holder.
struct Interests {
  std::vector<Interest> by_action;
  Interest in_any_action;  ///< The rules for `any`, which `by_action` leaves out.
  Interest in_lines;       ///< The rules `on: line`.
  /// An entity's exits, topics, gifts and texts, if they have conditions or effects.
  Interest in_properties;
  bool takes_orders = false;
  std::set<std::size_t> actions_as_actor;  ///< Those for which it has a rule `as: actor`.
  /// The things that its properties name, such as its key.
  std::set<native::EntityId> named;
};

class InterestTable {
 public:
  /// The world must outlive this.
  explicit InterestTable(const native::World& world);

  /// For none, the rules of the world and of its actions.
  const Interests& of(native::EntityId holder) const;
  /// Every number and word that the author wrote.
  const std::vector<std::string>& all_literals() const { return all_literals_; }
  /// The same for things that the library's own rules are likely to treat alike.
  std::uint64_t likeness(const native::State& state, native::EntityId thing) const;

 private:
  Interests study(native::EntityId holder) const;
  std::vector<native::RuleId> rules_of(native::EntityId holder) const;
  void study_properties(native::EntityId entity, Interests& interests) const;

  const native::World* world_;
  std::vector<std::string> all_literals_;
  std::vector<native::Word> library_properties_;
  mutable std::vector<std::unique_ptr<Interests>> by_holder_;  ///< Studied when first wanted.
};

}  // namespace twinlamp
