// Actions, events and the rules that attend them, as compiled.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

/// The kinds of rule.
enum class Moment : std::uint8_t { before, instead, report, after, blocked, on };

/// The part in an action that the holder of a rule plays.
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
  unsigned roles = 0;          ///< A bit for each. 0 leaves it to what sort of thing holds it.
  bool filters_noun = false;   ///< So a thing that holds it is the second.
  std::vector<bool> triggers;  ///< By action, or for `on` by event.
  Word trait{};                ///< The trait that it belongs to, if any.
  RoutineId condition{};
  RoutineId body{};  ///< Its name and place are the rule's.
  Cell fired{};      ///< Only for a rule that fires once.
};

struct Rulebook {
  std::vector<RuleId> rules;
  unsigned moments = 0;  ///< A bit for each that it has a rule for.
};

enum class Phase : std::uint8_t { validate, execute, report };

struct Action {
  std::string name;
  Value fields;  ///< A record.
  RoutineId validate{};
  RoutineId execute{};
  RoutineId report{};
  RoutineId blocked{};
  Rulebook own;       ///< Those that are written in the action.
  Rulebook of_world;  ///< Those of the world's that name it.
};

struct Event {
  std::string name;
  Rulebook of_world;  ///< Its own steps, and then the world's rules that name it.
};

struct Consultation {
  Moment moment = Moment::instead;
  std::vector<Role> roles;
};

/// One entry of the order in which an action is performed.
using Stage = std::variant<Consultation, Phase, RoutineId>;

}  // namespace twinlamp::native
