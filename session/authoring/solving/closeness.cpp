#include "twinlamp/session/authoring/solving/closeness.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "twinlamp/native/play/failure.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

/// A test that is not met is between this far and twice as far, so that meeting one counts for more
/// than coming nearer to another.
constexpr int unmet = 1000;

/// How many more steps might make the two the same: digits or items to add, for a code that is
/// entered piece by piece, and otherwise the difference between two numbers.
int steps_between(Scratch& scratch, Value have, Value want) {
  if (want.is(Sort::list)) {
    const std::span<const Value> start = scratch.items(have);
    const std::span<const Value> whole = scratch.items(want);
    const auto same = [&](Value a, Value b) { return scratch.equal(a, b); };
    const bool starts_it = std::ranges::mismatch(start, whole, same).in1 == start.end();
    return starts_it ? static_cast<int>(whole.size() - start.size()) : unmet;
  }
  if (have.sort() > Sort::number || !want.is(Sort::number)) return unmet;
  constexpr int shortest_code = 100;
  const std::int64_t difference = std::abs(std::int64_t{have.index()} - want.index());
  if (want.index() < shortest_code)
    return static_cast<int>(std::min<std::int64_t>(difference, unmet));
  const std::string whole = std::to_string(want.index());
  const std::string start = have ? std::to_string(have.index()) : "";
  if (whole.starts_with(start)) return static_cast<int>(whole.size() - start.size());
  return static_cast<int>(std::min<std::int64_t>(std::ssize(whole) + difference, unmet));
}

/// How much of a test's distance has been covered. A long way counts for no more than a few steps.
int steps_taken(int at_start, int now) {
  constexpr int most = 8;
  const int whole = at_start - unmet;
  if (whole <= 1 || whole >= unmet) return 0;
  const int left = std::clamp(now - unmet, 0, whole);
  return (whole - left) * std::min(whole, most) / whole;
}

}  // namespace

Value work_out(Turn& turn, RoutineId routine) {
  try {
    return turn.call(routine);
  } catch (const Failure&) {
    turn.evaluator().reset();
    return {};
  }
}

ClosenessMeter::ClosenessMeter(const Goals& goals, Game& game) : goals_(&goals) {
  game.inspect([&](Turn& turn) { at_start_ = distances(turn); });
}

std::vector<int> ClosenessMeter::distances(Turn& turn) const {
  std::vector<int> distances;
  distances.reserve(goals_->tests.size());
  for (const Test& test : goals_->tests) {
    if (static_cast<bool>(work_out(turn, test.value)) == test.wanted) {
      distances.push_back(0);
    } else if (exists(test.left)) {
      const Value have = work_out(turn, test.left);
      distances.push_back(unmet + steps_between(turn.scratch(), have, work_out(turn, test.right)));
    } else {
      distances.push_back(2 * unmet);
    }
  }
  return distances;
}

Closeness ClosenessMeter::measure(Game& game) const {
  Closeness closeness;
  game.inspect([&](Turn& turn) {
    const std::vector<int> now = distances(turn);
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (at_start_[i] == 0 || !goals_->tests[i].is_progress) continue;
      closeness.tests_met += now[i] == 0;
      closeness.steps_taken += steps_taken(at_start_[i], now[i]);
    }
    const Word is_room = turn.world().property_named("room");
    const EntityId here = turn.here();
    closeness.goals.reserve(goals_->goals.size());
    for (const Goal& goal : goals_->goals) {
      const EntityId room = turn.state().root(goal.holder);
      Closeness::ToGoal to_goal{0, room == here || !turn.state().get(room, is_room)};
      for (const std::vector<std::size_t>& tests : goal.conditions)
        to_goal.distance += now[std::ranges::min(tests, {}, [&](std::size_t i) { return now[i]; })];
      closeness.goals.push_back(to_goal);
    }
  });
  return closeness;
}

}  // namespace twinlamp::solving
