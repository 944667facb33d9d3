#include "twinlamp/session/authoring/solving/goals/expressions.hpp"

#include <algorithm>
#include <bit>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp::solving {

using namespace native;

namespace {

/// Each `it` takes the next of these, so that one inside another has a slot of its own.
constexpr int slots_for_it = 8;
/// A name that is used twice doubles the size of what it stands for.
constexpr int largest_expression = 200;

}  // namespace

std::vector<Code> Expressions::children(const Code& code) const {
  const std::span<const Code> held = world_->children(code);
  return {held.begin(), held.end()};
}

Code Expressions::make(Op op, const std::vector<Code>& children, Value operand) {
  Code code{.op = op,
            .first = static_cast<std::uint32_t>(world_->code.size()),
            .count = static_cast<std::uint32_t>(children.size()),
            .operand = operand};
  for (const Code& child : children)
    code.height = std::max(code.height, static_cast<std::uint8_t>(child.height + 1));
  world_->code.insert(world_->code.end(), children.begin(), children.end());
  int room = largest_expression;
  return is_small(code, room) ? code : unknown;
}

bool Expressions::is_small(const Code& code, int& room) const {
  return --room > 0 && std::ranges::all_of(world_->children(code), [&](const Code& child) {
    return is_small(child, room);
  });
}

Scope Expressions::scope_of_call(const Code& call, const Scope& scope) {
  Scope inner{scope.self, {}, scope.depth + 1};
  for (const Code& argument : children(call)) inner.locals.push_back(lift(argument, scope));
  inner.locals.resize(world_->routines[call.operand.index()].slots);
  return inner;
}

Code Expressions::lift(const Code& code, const Scope& scope) {
  if (code.op == Op::self) return {.operand = scope.self};
  if (code.op == Op::local) return scope.locals[code.operand.index()];
  if (code.op == Op::constant) return code;
  if (code.op == Op::call && scope.depth < deepest_call) {
    const Code body = world_->routines[code.operand.index()].body;
    if (!world_->routines[code.operand.index()].stock && body.op == Op::leave)
      return lift(children(body)[0], scope_of_call(code, scope));
  }
  std::vector<Code> parts = children(code);
  if (is_quantifier(code.op)) {
    const Value slot = Value::number(next_slot_++ % slots_for_it);
    Scope inner = scope;
    inner.locals[code.operand.index()] = {.op = Op::local, .operand = slot};
    return make(code.op, {lift(parts[0], scope), lift(parts[1], inner)}, slot);
  }
  for (Code& part : parts) part = lift(part, scope);
  return make(code.op, parts, code.operand);
}

Needs Expressions::needs_of(const Code& lifted) const {
  Needs needs;
  note_needs(lifted, 0, needs);
  return needs;
}

void Expressions::note_needs(const Code& code, unsigned bound_slots, Needs& needs) const {
  const std::int32_t operand = code.operand.index();
  if (is_quantifier(code.op)) bound_slots |= 1U << operand;
  needs.unknown |= code.op == Op::local && (operand < 0 || (bound_slots >> operand & 1U) == 0);
  needs.effect |= code.op == Op::builtin && builtins()[operand].nature == Builtin::effect;
  needs.here |= code.op == Op::here;
  needs.command |= code.op == Op::part;
  if (code.op == Op::slot_of_sort)
    (static_cast<Sort>(operand) == Sort::entity ? needs.command : needs.typed) = true;
  if (code.op == Op::call && world_->routines[operand].stock) {
    needs.library = true;
  } else if (code.op == Op::call) {
    Usage usage(*world_);
    usage.add(static_cast<RoutineId>(operand));
    needs.script |= usage.runs_script;
    needs.typed |= usage.reads_typed;
    needs.here |= usage.reads_here;
    needs.command |= usage.reads_command && !usage.runs_script;
    needs.effect |= usage.acts && !usage.runs_script;
  }
  for (const Code& child : world_->children(code)) note_needs(child, bound_slots, needs);
}

void Expressions::spell(const Code& code, std::vector<std::uint64_t>& spelling) const {
  spelling.push_back(index_of(code.op) << 32U | code.count);
  spelling.push_back(std::bit_cast<std::uint64_t>(code.operand));
  for (const Code& child : world_->children(code)) spell(child, spelling);
}

RoutineId Expressions::routine_for(const Code& lifted) {
  std::vector<std::uint64_t> spelling;
  spell(lifted, spelling);
  const auto next = static_cast<RoutineId>(world_->routines.size());
  const auto [known, is_new] = routines_.try_emplace(std::move(spelling), next);
  if (is_new) world_->routines.push_back({.body = lifted, .slots = slots_for_it});
  return known->second;
}

bool Expressions::calls(const Code& code, std::string_view name) const {
  return (code.op == Op::call || code.op == Op::builtin) && callee_of(*world_, code) == name;
}

}  // namespace twinlamp::solving
