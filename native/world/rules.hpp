// Actions, events and their rules, as compiled. `ActionRunner` runs them.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

/// When a rule runs, which is the key that it is written with.
enum class Moment : std::uint8_t { before, instead, report, after, blocked, on };

/// How the holder of a rule is involved in an action. In PUT COIN IN SLOT, the coin's rules are
/// tried in the role `noun`, the slot's as `second`, and those of the player's parent as `holder`.
enum class Role : std::uint8_t {
  world,
  action,
  actor,
  holder,
  vehicle,
  room,
  region,
  noun,
  second
};

template <class Enum>
constexpr unsigned bit_of(Enum member) {
  return 1U << static_cast<unsigned>(member);
}

struct Rule {
  Moment moment = Moment::instead;
  unsigned roles = 0;          ///< A bit for each `Role` in its `as`. If 0, `Entity::role` decides.
  bool filters_noun = false;   ///< It has a `noun` key, so its holder is by default the second.
  std::vector<bool> triggers;  ///< Whether it is for each action or, with `on`, each event.
  ActionId first_action{};     ///< The first that it names, if it names any.
  Word trait{};                ///< The trait that it belongs to, if any.
  RoutineId condition{};
  RoutineId body{};  ///< Its name and place are the rule's.
  Cell fired{};      ///< For a `once` rule, the flag that says it has fired.
};

struct Rulebook {
  std::vector<RuleId> rules;
  unsigned moments = 0;  ///< A bit for each `Moment` that any of the rules has.
};

enum class Phase : std::uint8_t { validate, execute, report };

struct Action {
  std::string name;
  Value fields;  ///< A record.
  RoutineId validate{};
  RoutineId execute{};
  RoutineId report{};
  RoutineId blocked{};
  Rulebook own;       ///< The rules that are written in the action.
  Rulebook of_world;  ///< The top-level rules that name it.
};

struct Event {
  std::string name;
  Rulebook of_world;  ///< Its own steps, and then the world's rules that name it.
};

/// A stage that runs rules, such as `before: [world, actor]`: which rules, and whose, in order.
struct Consultation {
  Moment moment = Moment::instead;
  std::vector<Role> roles;
};

/// One entry of the order in which an action is performed.
using Stage = std::variant<Consultation, Phase, RoutineId>;

}  // namespace twinlamp::native
