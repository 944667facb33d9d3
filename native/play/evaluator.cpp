#include "twinlamp/native/play/evaluator.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/native/play/failure.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {
namespace {

Value checked_number(std::int64_t number) {
  if (!std::in_range<std::int32_t>(number)) throw Failure("the number is too large");
  return Value::number(static_cast<std::int32_t>(number));
}

}  // namespace

Evaluator::Evaluator(const World& world, Scratch& scratch, Transaction& transaction, Turn& turn)
    : world_(world),
      code_(world.code.data()),
      scratch_(scratch),
      transaction_(transaction),
      state_(transaction.state()),
      turn_(turn) {
  reset();
}

void Evaluator::reset() {
  stack_.clear();
  command_ = {.actor = state_.player()};
  self_ = {};
  flow_ = Flow::normal;
  steps_ = 0;
}

void Evaluator::run_out_of_steps() { throw Failure("this turn has run too long, as if in a loop"); }

// This reads as one switch, but is compiled once for each `op`, with only that case left in. One
// function for all of them would save and restore as many registers as its largest case needs,
// even to read a variable.
template <Op op>
[[gnu::always_inline]] inline Value Evaluator::evaluate_as(const Code& code) {
  const Code* child = code_ + code.first;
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
    case Op::any_of: return short_circuit<op>(code);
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
    case Op::refuse: turn_.actions().refuse(*child); return {};
    case Op::constant:
    case Op::local: return {};  // As steps they do nothing, and `evaluate` reads their values.
    default: turn_.renderer().render(code); return {};
  }
}

// `and` gives its first false term, and `or` its first true one. Failing that, each gives its last.
template <Op op>
inline Value Evaluator::short_circuit(const Code& code) {
  const bool decisive = op == Op::any_of;
  Value value;
  for (const Code& term : children(code)) {
    value = evaluate(term);
    if (static_cast<bool>(value) == decisive) break;
  }
  return value;
}

Value& Evaluator::part(Part which) {
  switch (which) {
    case Part::action: return command_.action;
    case Part::actor: return command_.actor;
    case Part::noun: return command_.noun;
    default: return command_.second;
  }
}

Value Evaluator::slot_of_sort(Sort sort) const {
  for (const Value slot : {command_.noun, command_.second}) {
    if (!slot.is(sort)) continue;
    if (sort != Sort::entity || state_.get(slot.entity(), world_.hooks.direction)) return slot;
  }
  return {};
}

inline Value* Evaluator::push_arguments(const Code& code) {
  Value* const arguments = stack_.top();
  stack_.check_room(code.count);
  for (const Code& argument : children(code)) stack_.push(evaluate(argument));
  stack_.note_step(code);
  return arguments;
}

// The arguments are on the stack from `arguments` up, and are taken off it.
Value Evaluator::enter(RoutineId routine, Value* arguments) {
  const Routine& called = world_[routine];
  Value result;
  if (flow_ == Flow::normal) {
    stack_.check_room(called, arguments);
    spend(1);
    if (observer_) observer_->ran(routine);
    const CallStack::Caller caller = stack_.enter(called, arguments);
    result = evaluate(called.body);
    stack_.leave(caller);
    if (flow_ == Flow::returning) {
      flow_ = Flow::normal;
      result = result_;
    }
  }
  stack_.pop_to(arguments);
  return result;
}

Value Evaluator::invoke(RoutineId routine, std::span<const Value> arguments) {
  if (!exists(routine)) return {};
  Value* const pushed = stack_.top();
  stack_.check_room(arguments.size());
  const auto wanted = static_cast<std::size_t>(world_[routine].parameters);
  for (const Value argument : arguments.first(std::min(arguments.size(), wanted))) {
    stack_.push(argument);
  }
  return enter(routine, pushed);
}

Value Evaluator::call(RoutineId routine, std::initializer_list<Value> arguments) {
  const Value result = invoke(routine, arguments);
  take_flow();
  return result;
}

Value Evaluator::invoke_as_owner(Value routine) {
  const EntityId outer = self_;
  if (exists(routine.owner())) self_ = routine.owner();
  const Value result = invoke(static_cast<RoutineId>(routine.index()));
  self_ = outer;
  return result;
}

Flow Evaluator::run(Value steps) {
  if (steps.is(Sort::routine)) invoke_as_owner(steps);
  return flow_ == Flow::refused ? flow_ : take_flow();
}

Value Evaluator::call_builtin(const Code& code) {
  Value* const arguments = push_arguments(code);
  const Builtin& builtin = builtins()[code.operand.index()];
  const Value result =
      flow_ == Flow::normal ? builtin.run(turn_, Arguments({arguments, code.count})) : Value{};
  stack_.pop_to(arguments);
  return result;
}

Value Evaluator::call_script(const Code& code) {
  if (!scripts_) scripts_ = world_.make_script_runner(turn_);
  stack_.note_step(code);
  return scripts_->call(code.operand.index(), stack_.locals());
}

Value Evaluator::make_list(const Code& code) {
  Scratch::ListMaker list(scratch_);
  for (const Code& item : children(code)) list.add(evaluate(item));
  return list.finish();
}

template <Op op>
inline Value Evaluator::arithmetic(const Code& code) {
  const Value left = evaluate(code_[code.first]);
  const Value right = evaluate(code_[code.first + 1]);
  if (flow_ != Flow::normal) return {};
  stack_.note_step(code);
  const bool joins = op == Op::add || op == Op::subtract;
  const auto is_numeric = [](Value value) { return value.sort() <= Sort::number; };
  if (joins && (left.is(Sort::list) || (left.is(Sort::none) && !is_numeric(right)))) {
    return join_lists(op, left, right);
  }
  if (!is_numeric(left) || !is_numeric(right)) {
    throw Failure(
        fmt::format("{} is not a number", scratch_.describe(is_numeric(left) ? right : left)));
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

Value Evaluator::join_lists(Op op, Value list, Value other) {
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

bool Evaluator::is_within(Value item, Value holder) const {
  if (holder.is(Sort::entity)) {
    return state_.parent(item.entity()) == holder.entity() ||
           state_.has_portion(holder.entity(), item.entity());
  }
  return std::ranges::any_of(scratch_.items(holder),
                             [&](Value member) { return scratch_.equal(member, item); });
}

Value Evaluator::as_list(Value value) {
  if (value.is(Sort::entity)) return children_of(turn_, value.entity());
  if (value && !value.is(Sort::list)) {
    throw Failure(fmt::format("{} is not a list", scratch_.describe(value)));
  }
  return value;
}

// `filter`, `count`, `first` and `sum`, which evaluate their second part with each item as `it`.
template <Op op>
inline Value Evaluator::quantify(const Code& code) {
  const Value source = evaluate(code_[code.first]);
  stack_.note_step(code);
  const Value list = as_list(source);
  Scratch::ListMaker passed(scratch_);
  std::int64_t total = 0;
  for (const Value held : scratch_.items(list)) {
    spend(1);
    const Value item = stack_.local(code.operand.index()) = held.owned_by(list.owner());
    const Value term = evaluate(code_[code.first + 1]);
    if (!term) continue;
    if (op == Op::first) return item;
    if (op == Op::filter) passed.add(item);
    total += op == Op::sum ? term.as_number() : 1;
  }
  if (op == Op::first) return {};
  return op == Op::filter ? passed.finish() : checked_number(total);
}

template <Op op>
inline void Evaluator::loop(const Code& code) {
  const Code& head = code_[code.first];
  const auto go_round = [&] {
    stack_.note_step(code);
    spend(1);
    if (flow_ == Flow::normal) evaluate_tree(code_[code.first + 1]);
    return flow_ == Flow::normal;
  };
  if (op == Op::while_true) {
    while (evaluate(head) && go_round()) {
    }
    return;
  }
  const Value source = evaluate(head);
  stack_.note_step(code);
  const Value list = as_list(source);
  for (const Value item : scratch_.items(list)) {
    stack_.local(code.operand.index()) = item.owned_by(list.owner());
    if (!go_round()) return;
  }
}

template <Op op>
inline void Evaluator::assign(const Code& code) {
  const std::span<const Code> child = children(code);
  const Value holder = op == Op::set_item ? evaluate(child[0]) : Value{};
  const Value key = op == Op::set_item ? evaluate(child[1]) : Value{};
  const Value value = evaluate(child.back());
  if (flow_ != Flow::normal) return;
  stack_.note_step(code);
  const std::int32_t operand = code.operand.index();
  switch (op) {
    case Op::set_local: stack_.local(operand) = value; break;
    case Op::set_variable: transaction_.set(static_cast<Cell>(operand), value); break;
    case Op::set_part: part(static_cast<Part>(operand)) = value; break;
    case Op::set_item: transaction_.set_item(holder, key, value); break;
    default: result_ = value; flow_ = static_cast<Flow>(operand);
  }
}

constinit const Evaluator::Handlers Evaluator::handlers_ =
    []<std::size_t... op>(std::index_sequence<op...>) {
  return Handlers{&Evaluator::handle<static_cast<Op>(op)>...};
}
(std::make_index_sequence<std::tuple_size_v<Handlers>>{});

}  // namespace twinlamp::native
