// Works backwards from what a world's rules do to what they ask for. Each step that changes the
// world, and each exit or refusal that bars the way, is a goal, whose conditions are all the
// `when`s and `if`s that stand before it. The search steers by them, and takes from them the
// numbers and words to type and the places to put things.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::solving {

/// A condition with no `and`, `or` or `not` round it.
struct Test {
  native::RoutineId value{};
  bool wanted = true;
  /// Its two sides, if it is a comparison. They show how nearly it is met.
  native::RoutineId left{};
  native::RoutineId right{};
  /// Meeting it is a step forward: it is not about where the player is, and not only for losing.
  bool is_progress = false;
};

struct Goal {
  /// Each is met if any of its tests is, which it gives by their indices.
  std::vector<std::vector<std::size_t>> conditions;
  native::EntityId holder{};  ///< Whose rule it is, so that the player should be near it.
  std::string ending;         ///< The one that it reaches, if any.
  auto operator<=>(const Goal&) const = default;
};

/// Something that a condition wants to be typed.
struct Answer {
  enum class Kind {
    value,       ///< What the routine gives: a number, a word, a list, or a table with such keys.
    neighbours,  ///< The same, and the numbers next to it.
    all_words,   ///< One text with a word for each item of the list that the routine gives.
    passing,     ///< A number that the routine is true of when that is typed.
  };
  Kind kind = Kind::value;
  native::RoutineId routine{};
  native::EntityId holder{};  ///< Which must be part of the command, or round the player.
  std::vector<bool> actions;  ///< Those that it is for. If empty, any action or a bare line.
  auto operator<=>(const Answer&) const = default;
};

struct Goals {
  std::vector<Test> tests;
  std::vector<Goal> goals;
  std::set<Answer> answers;
  /// A thing and a holder that a condition asks about. None stands for any.
  std::set<std::pair<native::EntityId, native::EntityId>> placements;
  std::set<native::Cell> variables_read;
  std::set<native::Word> properties_read;

  bool asks_about(native::EntityId thing, native::EntityId holder) const {
    constexpr native::EntityId any{};
    return placements.contains({thing, holder}) || placements.contains({thing, any}) ||
           placements.contains({any, holder}) || placements.contains({any, any});
  }
};

/// Adds the routines that the goals refer to, and changes nothing else in the world.
Goals find_goals(native::World& world);

}  // namespace twinlamp::solving
