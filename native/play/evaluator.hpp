// Runs the rule language. It walks the trees of `Code` that expressions and steps are compiled to,
// and holds what their names refer to: the command, `self` and the locals. It hands a text to the
// `Renderer`, a `refuse` to the `ActionRunner`, and every change to the `Transaction`.
//
// `return`, `stop`, `continue`, `refuse` and `halt` are too common to be exceptions. Each sets the
// flow to something other than `Flow::normal`, and every step with an effect is skipped until
// whoever the signal is meant for takes it. So a `stop` inside a procedure skips the rest of the
// procedure, then the rest of the rule that called it, and is taken by the `ActionRunner`.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "twinlamp/native/play/call_stack.hpp"
#include "twinlamp/native/play/script_runner.hpp"
#include "twinlamp/native/play/transaction.hpp"

namespace twinlamp::native {

class Turn;

/// For "put coin in slot": put_in, the player, the coin and the slot.
struct Command {
  Value action;
  Value actor;
  Value noun;
  Value second;
};

class Evaluator {
 public:
  /// Built-in functions and scripts are given `turn`, which need not be fully constructed yet.
  Evaluator(const World& world, Scratch& scratch, Transaction& transaction, Turn& turn);

  /// Forgets whatever was running, and starts the count of steps again.
  void reset();

  // Reading the world as rules do, so that a property which is a formula gives its result.

  Value get(Cell cell) { return resolved(state_[cell], cell); }
  Value get(EntityId entity, Word property) { return get(world_.cell(entity, property)); }
  /// `holder[key]`: a property of an entity, an item of a list, or a field of a record or action.
  Value item(Value holder, Value key);
  /// A list of the entities for which a property is true, in the order of their definition.
  Value every(Word property);
  /// The room that the player is in.
  EntityId here() const { return state_.root(state_.player()); }

  // What names refer to.

  /// The command being carried out. A parser sets it before it calls procedures that look at it.
  Command& command() { return command_; }
  /// The noun or second, whichever is of that sort. The only entity that counts is a direction.
  Value slot_of_sort(Sort sort) const;
  /// The entity that the running rule or property belongs to.
  EntityId self() const { return self_; }
  /// Returns the one before, for the caller to put back.
  EntityId exchange_self(EntityId entity) { return std::exchange(self_, entity); }

  // Running routines. Whatever cannot be done throws `Failure`.

  /// Calls a procedure or prints a named text, from outside any rule. A `stop` or `refuse` in it
  /// ends only that call. A routine that is none gives none.
  Value call(RoutineId routine, std::initializer_list<Value> arguments = {});
  /// The same from inside a rule, so that a `stop` or `refuse` ends the rule too.
  Value invoke(RoutineId routine, std::span<const Value> arguments);
  /// A quicker `invoke`, for a routine that exists and is given no arguments.
  Value invoke(RoutineId routine) { return enter(routine, stack_.top()); }
  /// Runs the text, steps or formula that a property holds, with the property's owner as `self`.
  Value invoke_as_owner(Value routine);
  /// Runs the steps in a value, and gives how they ended.
  Flow run(Value steps);
  /// Runs a part of the routine that is running.
  Value evaluate(const Code& code) {
    if (code.op == Op::constant) return code.operand;
    return code.op == Op::local ? stack_.local(code.operand.index()) : evaluate_tree(code);
  }

  // Ending early.

  Flow flow() const { return flow_; }
  void set_flow(Flow flow) { flow_ = flow; }
  /// Gives the flow and makes it normal again, unless it is `halting`, which lasts the whole turn.
  Flow take_flow() { return flow_ == Flow::halting ? flow_ : std::exchange(flow_, Flow::normal); }

  // Limits and reports.

  /// Counts work, and throws `Failure` once a turn has done so much that it must be in a loop.
  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ > most_steps) run_out_of_steps();
  }
  std::uint64_t steps() const { return steps_; }
  /// Records the step to blame if a failure comes next.
  void note_step(const Code& step) { stack_.note_step(step); }
  std::string place_of_failure() const { return stack_.place_of_failure(world_); }
  /// Null if nobody is watching.
  Observer* observer() const { return observer_; }
  void observe(Observer* observer) { observer_ = observer; }

 private:
  static constexpr std::uint64_t most_steps = 10'000'000;
  [[noreturn]] static void run_out_of_steps();

  // In reading.cpp.
  Value resolved(Value value, Cell cell = {}) {
    return value.sort() < Sort::formula ? value : resolve(value, cell);
  }
  Value resolve(Value value, Cell cell);
  Value field(Value record, Value key);

  // Each `Op` has a function of its own, made from `evaluate_as` and found in this table.
  using Handlers = std::array<Value (*)(Evaluator&, const Code&), index_of(Op::shuffle) + 1>;
  static const Handlers handlers_;
  Value evaluate_tree(const Code& code) { return handlers_[index_of(code.op)](*this, code); }
  template <Op op>
  static Value handle(Evaluator& evaluator, const Code& code) {
    return evaluator.evaluate_as<op>(code);
  }
  template <Op op>
  Value evaluate_as(const Code& code);
  std::span<const Code> children(const Code& code) const {
    return {code_ + code.first, code.count};
  }

  // Expressions.
  Value& part(Part which);
  template <Op op>
  Value short_circuit(const Code& code);
  template <Op op>
  Value arithmetic(const Code& code);
  template <Op op>
  Value quantify(const Code& code);
  Value make_list(const Code& code);
  Value join_lists(Op op, Value list, Value other);
  bool is_within(Value item, Value holder) const;
  Value as_list(Value value);

  // Steps.
  template <Op op>
  void loop(const Code& code);
  template <Op op>
  void assign(const Code& code);

  // Calls.
  Value* push_arguments(const Code& code);
  Value enter(RoutineId routine, Value* arguments);
  Value call_builtin(const Code& code);
  Value call_script(const Code& code);

  const World& world_;
  const Code* const code_;  ///< The start of `world_.code`, which nearly every step reads.
  Scratch& scratch_;
  Transaction& transaction_;
  const State& state_;
  Turn& turn_;
  Observer* observer_ = nullptr;
  std::unique_ptr<ScriptRunner> scripts_;  ///< Made when the first script is called.

  CallStack stack_;
  Command command_;
  EntityId self_{};
  Flow flow_ = Flow::normal;
  Value result_;  ///< What `return` gave, while the flow is `returning`.
  std::uint64_t steps_ = 0;
};

}  // namespace twinlamp::native
