// Adds up the points in a world. Two branches may be alternatives or may both come round, and a
// shared rule or procedure may score once or for each of its users, so the total is a range.
#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/checks/findings.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp {
namespace {

using namespace native;

class PointCounter {
 public:
  PointCounter(const World& world, bool both_branches)
      : world_(world), both_branches_(both_branches) {}

  /// Whether some amount is worked out in play, so that no total can be known.
  bool uncertain = false;

  std::int64_t points_in(const Code& code) {
    const std::span<const Code> children = world_.children(code);
    if (code.op == Op::script) return points_in(world_.scripts[code.operand.index()].source);
    if (code.op == Op::call && callee_of(world_, code) == "award") return amount(children[0]);
    if (code.op == Op::set_variable &&
        static_cast<native::Cell>(code.operand.index()) == world_.hooks.score) {
      if (children[0].op == Op::add) return amount(world_.children(children[0])[1]);
      uncertain |= children[0].op != Op::subtract;
    }
    std::int64_t total = 0;
    for (const Code& child : children) {
      const std::int64_t points = points_in(child);
      const bool chooses = !both_branches_ && (code.op == Op::branch || code.op >= Op::pick);
      total = chooses ? std::max(total, points) : total + points;
    }
    uncertain |= total > 0 && (code.op == Op::for_each || code.op == Op::while_true);
    return total;
  }

 private:
  std::int64_t amount(const Code& code) {
    uncertain |= code.op != Op::constant;
    return std::max(code.operand.as_number(), 0);
  }

  std::int64_t points_in(std::string_view source) {
    constexpr std::string_view call = "award(";
    uncertain |= source.find("score") != std::string_view::npos;
    std::int64_t total = 0;
    for (std::size_t at = 0; (at = source.find(call)) != std::string_view::npos;) {
      source.remove_prefix(at + call.size());
      const std::optional<int> points = take_number<int>(source);
      uncertain |= !points || !source.starts_with(')');
      total += std::max(points.value_or(0), 0);
    }
    return total;
  }

  const World& world_;
  bool both_branches_;
};

/// For each routine, how many entities have it as a rule, or how many places call it.
std::vector<int> users_of_routines(const World& world) {
  std::vector<int> users(world.routines.size());
  for (const Code* call : Usage::of_whole(world).calls) {
    if (call->op == Op::call) ++users[call->operand.index()];
  }
  for (const EntityId entity : entities_of(world)) {
    for (const RuleId rule : world.kind_rules[world[entity].kind_rules].rules)
      ++users[index_of(world[rule].body)];
    for (const RuleId rule : world.trait_rules.rules) {
      if (world.initial[index_of(world.cell(entity, world[rule].trait))])
        ++users[index_of(world[rule].body)];
    }
  }
  return users;
}

/// Empty if it cannot be known.
std::optional<std::int64_t> total_points(const World& world, bool generous) {
  PointCounter counter(world, generous);
  std::int64_t total = world.initial[index_of(world.hooks.score)].as_number();
  const std::vector<int> users = users_of_routines(world);
  for (std::size_t i = 0; i < users.size(); ++i) {
    if (world.routines[i].stock) continue;
    total += counter.points_in(world.routines[i].body) * (generous ? std::max(users[i], 1) : 1);
  }
  for (const EntityId entity : entities_of(world)) {
    const Value points = initial_value(world, entity, "points");
    counter.uncertain |= points.is(Sort::formula);
    total += std::max(points.as_number(), 0);
  }
  return counter.uncertain ? std::nullopt : std::optional(total);
}

}  // namespace

void check_score(const World& world, Findings& findings) {
  const native::Cell cell = world.variable_named("max_score");
  const Value maximum = world.initial[index_of(cell)];
  if (!exists(cell) || maximum.as_number() == 0) return;
  const Usage usage = Usage::of_whole(world);
  if (usage.variables_set.contains(cell) ||
      usage.properties_set.contains(world.property_named("points"))) {
    return;
  }

  const auto least = total_points(world, false);
  const auto most = total_points(world, true);
  if (!most || (maximum.as_number() >= *least && maximum.as_number() <= *most)) return;
  const std::int64_t total = maximum.as_number() < *least ? *least : *most;
  findings.add(
      world.variables[index_of(cell) - world.first_variable()].place,
      fmt::format("max_score is {}, but the points add up to {}", maximum.as_number(), total));
}

}  // namespace twinlamp
