// Runs compiled expressions and steps. Whatever breaks off a routine (a return, stop or refusal)
// sets `flow_`, and each step that could have an effect looks at that first.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {
namespace {

// Each call is charged the height of its routine, which bounds the machine's own stack.
constexpr int deepest = 3000;
constexpr int cost_of_call = 6;

[[noreturn, gnu::noinline]] void run_out_of_stack() {
  throw Failure("rules are nested too deeply, as if one starts itself");
}

Value checked_number(std::int64_t number) {
  if (!std::in_range<std::int32_t>(number)) throw Failure("the number is too large");
  return Value::number(static_cast<std::int32_t>(number));
}

}  // namespace

// With `op` known, all but one case falls away, and with it the cost of saving registers for the
// rest.
template <Op op>
[[gnu::always_inline]] inline Value Turn::evaluate_as(const Code& code) {
  const Code* child = world_.code.data() + code.first;
  const std::int32_t operand = code.operand.index();
  switch (op) {
    case Op::variable: return get(static_cast<Cell>(operand));
    case Op::part: return part(static_cast<Part>(operand));
    case Op::self: return self_;
    case Op::here: return here();
    case Op::slot_of_sort: return slot_of_sort(static_cast<Sort>(operand));
    case Op::property: {
      const Value holder = evaluate(*child);
      if (!holder.is(Sort::entity)) return item(holder, code.operand);
      return get(holder.entity(), static_cast<Word>(operand));
    }
    case Op::item:
    case Op::equal:
    case Op::within: {
      const Value a = evaluate(child[0]);
      const Value b = evaluate(child[1]);
      if (op == Op::item) return item(a, b);
      return Value::flag(op == Op::equal ? scratch_.equal(a, b) : is_within(a, b));
    }
    case Op::list: return make_list(code);
    case Op::negation: return Value::flag(!evaluate(*child));
    case Op::all_of:
    case Op::any_of: return decide<op>(code);
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::remainder:
    case Op::less:
    case Op::greater: return arithmetic<op>(code);
    case Op::filter:
    case Op::count:
    case Op::first:
    case Op::sum: return quantify<op>(code);
    case Op::call: return enter(static_cast<RoutineId>(operand), push_arguments(code));
    case Op::builtin: return call_builtin(code);
    case Op::script: return call_script(code);
    case Op::bind: return code.operand.owned_by(self_);
    case Op::block:
      for (const Code* end = child + code.count; child != end && flow_ == Flow::normal; ++child) {
        evaluate_tree(*child);
      }
      return {};
    case Op::branch: {
      const Code& chosen = child[evaluate(*child) ? 1 : 2];
      return flow_ == Flow::normal ? evaluate(chosen) : Value{};
    }
    case Op::for_each:
    case Op::while_true: loop<op>(code); return {};
    case Op::set_local:
    case Op::set_variable:
    case Op::set_part:
    case Op::set_item:
    case Op::leave: assign<op>(code); return {};
    case Op::refuse: refuse(*child); return {};
    case Op::constant:
    case Op::local: return {};  // As steps they do nothing, and `evaluate` reads their values.
    default: render(code); return {};
  }
}

template <Op op>
inline Value Turn::decide(const Code& code) {
  const bool decisive = op == Op::any_of;
  Value value;
  for (const Code& term : world_.children(code)) {
    value = evaluate(term);
    if (static_cast<bool>(value) == decisive) break;
  }
  return value;
}

Value& Turn::part(Part which) {
  switch (which) {
    case Part::action: return command_.action;
    case Part::actor: return command_.actor;
    case Part::noun: return command_.noun;
    default: return command_.second;
  }
}

Value Turn::slot_of_sort(Sort sort) const {
  for (const Value slot : {command_.noun, command_.second}) {
    if (!slot.is(sort)) continue;
    if (sort != Sort::entity || state_.get(slot.entity(), world_.hooks.direction)) return slot;
  }
  return {};
}

inline void Turn::need_stack(const Value* top) const {
  if (top >= stack_.data() + stack_.size() || depth_ > deepest) [[unlikely]]
    run_out_of_stack();
}

inline Value* Turn::push_arguments(const Code& code) {
  Value* const arguments = top_;
  need_stack(arguments + code.count);
  for (const Code& argument : world_.children(code)) {
    const Value value = evaluate(argument);
    *top_++ = value;
  }
  last_step_ = &code;
  return arguments;
}

// The arguments are on the stack from `slots`, and are taken off it.
Value Turn::enter(RoutineId routine, Value* slots) {
  const Routine& called = world_[routine];
  Value result;
  if (flow_ == Flow::normal) {
    const int cost = called.body.height + cost_of_call;
    depth_ += cost;
    need_stack(slots + called.slots);
    spend(1);
    if (observer_) observer_->ran(routine);
    while (top_ < slots + called.slots) *top_++ = {};
    Value* const outer = std::exchange(slots_, slots);
    const Routine* const outer_own = own_routine_;
    if (!called.stock) own_routine_ = &called;
    result = evaluate(called.body);
    own_routine_ = outer_own;
    if (flow_ == Flow::returning) {
      flow_ = Flow::normal;
      result = result_;
    }
    slots_ = outer;
    depth_ -= cost;
  }
  top_ = slots;
  return result;
}

Value Turn::invoke(RoutineId routine, std::span<const Value> arguments) {
  if (!exists(routine)) return {};
  Value* const slots = top_;
  need_stack(slots + arguments.size());
  const auto wanted = static_cast<std::size_t>(world_[routine].parameters);
  top_ = std::copy_n(arguments.begin(), std::min(arguments.size(), wanted), slots);
  return enter(routine, slots);
}

Value Turn::call(RoutineId routine, std::initializer_list<Value> arguments) {
  const Value result = invoke(routine, arguments);
  take_flow();
  return result;
}

Value Turn::run_owned(Value routine) {
  const EntityId outer = self_;
  if (exists(routine.owner())) self_ = routine.owner();
  const Value result = enter(static_cast<RoutineId>(routine.index()), top_);
  self_ = outer;
  return result;
}

Flow Turn::run(Value steps) {
  if (steps.is(Sort::routine)) run_owned(steps);
  return flow_ == Flow::refused ? flow_ : take_flow();
}

Flow Turn::take_flow() {
  return flow_ == Flow::halting ? flow_ : std::exchange(flow_, Flow::normal);
}

Value Turn::call_builtin(const Code& code) {
  Value* const arguments = push_arguments(code);
  const Builtin& builtin = builtins()[code.operand.index()];
  const Value result =
      flow_ == Flow::normal ? builtin.run(*this, Arguments({arguments, code.count})) : Value{};
  top_ = arguments;
  return result;
}

Value Turn::call_script(const Code& code) {
  if (!scripts_) scripts_ = std::make_unique<Scripts>(*this);
  last_step_ = &code;
  return scripts_->call(code.operand.index(), {slots_, top_});
}

Value Turn::make_list(const Code& code) {
  Scratch::ListMaker list(scratch_);
  for (const Code& item : world_.children(code)) list.add(evaluate(item));
  return list.finish();
}

template <Op op>
inline Value Turn::arithmetic(const Code& code) {
  const Value left = evaluate(world_.code[code.first]);
  const Value right = evaluate(world_.code[code.first + 1]);
  if (flow_ != Flow::normal) return {};
  last_step_ = &code;
  const bool joins = op == Op::add || op == Op::subtract;
  const auto counts = [](Value value) { return value.sort() <= Sort::number; };
  if (joins && (left.is(Sort::list) || (left.is(Sort::none) && !counts(right)))) {
    return join_lists(op, left, right);
  }
  if (!counts(left) || !counts(right)) {
    throw Failure(fmt::format("{} is not a number", describe(counts(left) ? right : left)));
  }
  const std::int64_t a = left.index();
  const std::int64_t b = right.index();
  switch (op) {
    case Op::add: return checked_number(a + b);
    case Op::subtract: return checked_number(a - b);
    case Op::multiply: return checked_number(a * b);
    case Op::less: return Value::flag(a < b);
    case Op::greater: return Value::flag(a > b);
    default:
      if (b == 0) throw Failure("division by zero");
      return checked_number(op == Op::divide ? a / b : a % b);
  }
}

Value Turn::join_lists(Op op, Value list, Value other) {
  const bool is_list = other.is(Sort::list);
  Scratch::ListMaker joined(scratch_);
  for (const Value item : scratch_.items(list)) {
    const bool taken_out =
        op == Op::subtract && (is_list ? is_within(item, other) : scratch_.equal(item, other));
    if (!taken_out) joined.add(item.owned_by(list.owner()));
  }
  if (op == Op::add) {
    for (const Value item : scratch_.items(other)) joined.add(item.owned_by(other.owner()));
    if (!is_list && !other.is(Sort::none)) joined.add(other);
  }
  return joined.finish();
}

bool Turn::is_within(Value item, Value holder) const {
  if (holder.is(Sort::entity)) return state_.parent(item.entity()) == holder.entity();
  return std::ranges::any_of(scratch_.items(holder),
                             [&](Value member) { return scratch_.equal(member, item); });
}

Value Turn::as_list(Value value) {
  if (value.is(Sort::entity)) return children_of(*this, value.entity());
  if (value && !value.is(Sort::list)) {
    throw Failure(fmt::format("{} is not a list", describe(value)));
  }
  return value;
}

template <Op op>
inline Value Turn::quantify(const Code& code) {
  const Value source = evaluate(world_.code[code.first]);
  last_step_ = &code;
  const Value list = as_list(source);
  Scratch::ListMaker passed(scratch_);
  std::int64_t total = 0;
  for (const Value held : scratch_.items(list)) {
    spend(1);
    const Value item = slots_[code.operand.index()] = held.owned_by(list.owner());
    const Value term = evaluate(world_.code[code.first + 1]);
    if (!term) continue;
    if (op == Op::first) return item;
    if (op == Op::filter) passed.add(item);
    total += op == Op::sum ? term.as_number() : 1;
  }
  if (op == Op::first) return {};
  return op == Op::filter ? passed.finish() : checked_number(total);
}

template <Op op>
inline void Turn::loop(const Code& code) {
  const Code& head = world_.code[code.first];
  const auto go_round = [&] {
    last_step_ = &code;
    spend(1);
    if (flow_ == Flow::normal) evaluate_tree(world_.code[code.first + 1]);
    return flow_ == Flow::normal;
  };
  if (op == Op::while_true) {
    while (evaluate(head) && go_round()) {
    }
    return;
  }
  const Value source = evaluate(head);
  last_step_ = &code;
  const Value list = as_list(source);
  for (const Value item : scratch_.items(list)) {
    slots_[code.operand.index()] = item.owned_by(list.owner());
    if (!go_round()) return;
  }
}

template <Op op>
inline void Turn::assign(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  const Value holder = op == Op::set_item ? evaluate(child[0]) : Value{};
  const Value key = op == Op::set_item ? evaluate(child[1]) : Value{};
  const Value value = evaluate(child.back());
  if (flow_ != Flow::normal) return;
  last_step_ = &code;
  const std::int32_t operand = code.operand.index();
  switch (op) {
    case Op::set_local: slots_[operand] = value; break;
    case Op::set_variable: set(static_cast<Cell>(operand), value); break;
    case Op::set_part: part(static_cast<Part>(operand)) = value; break;
    case Op::set_item: set_item(holder, key, value); break;
    default: result_ = value; flow_ = static_cast<Flow>(operand);
  }
}

constinit const Turn::Evaluators Turn::evaluators_ =
    []<std::size_t... op>(std::index_sequence<op...>) {
  return Evaluators{&Turn::dispatch<static_cast<Op>(op)>...};
}
(std::make_index_sequence<std::tuple_size_v<Evaluators>>{});

}  // namespace twinlamp::native
