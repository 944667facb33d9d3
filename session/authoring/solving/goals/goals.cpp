#include "twinlamp/session/authoring/solving/goals/goals.hpp"

#include <algorithm>
#include <map>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/solving/goals/answers.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

/// Procedures that call one another many times over would otherwise be read for ever.
constexpr int most_steps_read = 200'000;

/// A lifted condition, and which way it must come out.
struct Guard {
  Code code;
  bool wanted = true;
};

class GoalFinder {
 public:
  explicit GoalFinder(World& world)
      : world_(world), expressions_(world), answers_(expressions_, found_.answers) {}

  Goals find() && {
    for (const EntityId entity : entities_of(world_)) read_entity(entity);
    for (const Event& event : world_.events) read_rules(event.of_world, {});
    for (std::size_t i = 1; i < world_.actions.size(); ++i) {
      const Action& action = world_.actions[i];
      read_rules(action.own, {});
      read_rules(action.of_world, {});
      asker_ = {.actions = std::vector<bool>(world_.actions.size())};
      asker_.actions[i] = true;
      for (const RoutineId phase : {action.validate, action.execute, action.report})
        read_routine(phase, {});
    }
    found_.goals.assign(goals_.begin(), goals_.end());
    return std::move(found_);
  }

 private:
  Scope scope_in(RoutineId routine, EntityId self) const {
    return {self, std::vector<Code>(world_[routine].slots)};
  }

  /// The lifted value of a formula, which is looked at for answers on the way.
  Code condition_in(RoutineId formula, EntityId self) {
    return lift(Code(world_[formula].body), scope_in(formula, self));
  }

  Code lift(const Code& code, const Scope& scope) {
    const Code lifted = expressions_.lift(code, scope);
    answers_.look_in(lifted, asker_);
    return lifted;
  }

  void read_entity(EntityId entity) {
    read_rules(world_[entity].own, entity);
    read_rules(world_.kind_rules[world_[entity].kind_rules], entity);
    read_rules(world_.trait_rules, entity);
    asker_ = {.holder = entity};
    const Value when = initial_value(world_, entity, "when");
    if (when.is(Sort::formula))
      guards_.push_back({condition_in(static_cast<RoutineId>(when.index()), entity)});
    for (std::size_t i = index_of(column::name); i < world_.columns; ++i)
      read_value(world_.initial[index_of(world_.cell(entity, static_cast<Word>(i)))], entity);
    guards_.clear();
  }

  /// A record with a formula, such as an exit, a topic or a gift, has that as its condition.
  void read_value(Value value, EntityId self) {
    if (value.is(Sort::routine)) read_routine(static_cast<RoutineId>(value.index()), self);
    if (value.is(Sort::list)) {
      for (const Value item : world_.lists[value.index()]) read_value(item, self);
    }
    if (!value.is(Sort::record)) return;
    const std::size_t outer = guards_.size();
    if (const Value when = field_of(world_, value, "when"); when.is(Sort::formula)) {
      guards_.push_back({condition_in(static_cast<RoutineId>(when.index()), self)});
      if (field_of(world_, value, "to")) add_goal(guards_);
    }
    for (const Record::Field& field : world_.records[value.index()].fields)
      read_value(field.value, self);
    guards_.resize(outer);
  }

  void read_rules(const Rulebook& book, EntityId holder) {
    for (const RuleId id : book.rules) {
      const Rule& rule = world_[id];
      const bool lacks_trait =
          exists(rule.trait) && !world_.initial[index_of(world_.cell(holder, rule.trait))];
      if (world_[rule.body].stock || lacks_trait || !read_.emplace(id, holder).second) continue;
      asker_ = {.holder = holder,
                .actions = rule.moment == Moment::on ? std::vector<bool>{} : rule.triggers};
      if (exists(rule.condition)) guards_.push_back({condition_in(rule.condition, holder)});
      const int effects_before = effects_;
      read_routine(rule.body, holder);
      if (rule.moment == Moment::instead && effects_ == effects_before) add_way_past();
      guards_.clear();
    }
  }

  void read_routine(RoutineId routine, EntityId self, int depth = 0) {
    if (!exists(routine) || world_[routine].stock || depth > Expressions::deepest_call) return;
    Scope scope = scope_in(routine, self);
    scope.depth = depth;
    read_step(Code(world_[routine].body), scope);
  }

  void read_step(const Code& step, Scope& scope) {
    if (++steps_read_ > most_steps_read) return;
    const std::vector<Code> child = expressions_.children(step);
    switch (step.op) {
      case Op::block: return read_block(child, scope);
      case Op::branch: read_branch(child, scope); return;
      case Op::for_each:
        note_placements(lift(child[0], scope), true, true);
        scope.locals[step.operand.index()] = Expressions::unknown;
        return read_step(child[1], scope);
      case Op::set_local: scope.locals[step.operand.index()] = lift(child[0], scope); return;
      case Op::set_variable:
      case Op::set_item: lift(child.back(), scope); [[fallthrough]];
      case Op::script: return add_effect();
      case Op::refuse: return add_way_past();
      case Op::leave:
        if (static_cast<Flow>(step.operand.index()) == Flow::stopping) add_way_past();
        lift(child[0], scope);
        return;
      case Op::call:
      case Op::builtin: return read_call(step, scope);
      case Op::bind:
      case Op::constant:
        if (step.operand.is(Sort::routine))
          read_routine(static_cast<RoutineId>(step.operand.index()), scope.self, scope.depth + 1);
        return;
      case Op::print:
        if (child[0].op == Op::constant) read_step(child[0], scope);
        return;
      default:
        for (const Code& part : child) read_step(part, scope);
    }
  }

  /// After "if: not ready, refuse: ...", the rest of the steps have `ready` as a condition.
  void read_block(const std::vector<Code>& steps, Scope& scope) {
    const std::size_t outer = guards_.size();
    for (const Code& step : steps) {
      if (step.op != Op::branch) {
        read_step(step, scope);
        continue;
      }
      const std::vector<Code> child = expressions_.children(step);
      const Code condition = read_branch(child, scope);
      if (breaks_off(child[1]) != breaks_off(child[2]))
        guards_.push_back({condition, breaks_off(child[2])});
    }
    guards_.resize(outer);
  }

  Code read_branch(const std::vector<Code>& child, Scope& scope) {
    const Code condition = lift(child[0], scope);
    for (const bool wanted : {true, false}) {
      guards_.push_back({condition, wanted});
      read_step(child[wanted ? 1 : 2], scope);
      guards_.pop_back();
    }
    return condition;
  }

  bool breaks_off(const Code& step) const {
    return step.op == Op::leave || step.op == Op::refuse || !ending_of(step).empty() ||
           (step.op == Op::block &&
            std::ranges::any_of(world_.children(step),
                                [&](const Code& part) { return breaks_off(part); }));
  }

  std::string ending_of(const Code& step) const {
    if (expressions_.calls(step, "end") && step.count > 0)
      return world_[named_entity(world_.children(step)[0])].id;
    if (expressions_.calls(step, "win")) return "won";
    if (expressions_.calls(step, "lose")) return "lost";
    return expressions_.calls(step, "die") ? "died" : "";
  }

  void read_call(const Code& call, Scope& scope) {
    const std::int32_t callee = call.operand.index();
    if (call.op == Op::call && !world_.routines[callee].stock) {
      if (scope.depth >= Expressions::deepest_call) return add_effect();
      Scope inner = expressions_.scope_of_call(call, scope);
      return read_step(Code(world_.routines[callee].body), inner);
    }
    if (call.op == Op::call || builtins()[callee].nature == Builtin::effect)
      add_effect(ending_of(call));
    // Steps that are handed on, as to `capture`, answer a bare line.
    const Answer asker = std::exchange(asker_, {.holder = asker_.holder});
    for (const Code& argument : expressions_.children(call)) {
      if (argument.op == Op::bind) read_step(argument, scope);
    }
    asker_ = asker;
  }

  void add_effect(const std::string& ending = "") {
    ++effects_;
    add_goal(guards_, ending);
  }

  /// The rule stops the action here, so it is a goal that its innermost condition should not hold.
  void add_way_past() {
    if (!guards_.empty()) add_goal({{guards_.back().code, !guards_.back().wanted}});
  }

  /// Splits a guard into parts of which all, or else any, must be met.
  void split(const Guard& guard, bool all, std::vector<Guard>& parts) const {
    const std::span<const Code> child = world_.children(guard.code);
    if (guard.code.op == Op::negation) return split({child[0], !guard.wanted}, all, parts);
    if (guard.code.op != (guard.wanted == all ? Op::all_of : Op::any_of))
      return parts.push_back(guard);
    for (const Code& term : child) split({term, guard.wanted}, all, parts);
  }

  void add_goal(const std::vector<Guard>& guards, const std::string& ending = "") {
    const bool loses = !ending.empty() && ending != "won" &&
                       !initial_value(world_, world_.entity_named(ending), "won");
    Goal goal{.holder = asker_.holder, .ending = ending};
    std::vector<Guard> conditions;
    for (const Guard& guard : guards) split(guard, true, conditions);
    std::vector<Code> wanted_true;
    for (const Guard& condition : conditions) {
      wanted_true.push_back(condition.wanted ? condition.code
                                             : expressions_.make(Op::negation, {condition.code}));
      note_reads(condition.code);
      std::vector<Guard> choices;
      split(condition, false, choices);
      std::vector<std::size_t> tests;
      for (const Guard& choice : choices) {
        note_placements(choice.code, choice.wanted, false);
        if (expressions_.needs_of(choice.code).is_about_state())
          tests.push_back(add_test(choice, loses));
      }
      if (!tests.empty()) goal.conditions.push_back(std::move(tests));
    }
    answers_.look_in_all(wanted_true, asker_);
    if (!goal.conditions.empty()) goals_.insert(std::move(goal));
  }

  void note_reads(const Code& condition) {
    Usage usage(world_);
    usage.add(condition);
    found_.variables_read.merge(usage.variables_read);
    found_.properties_read.merge(usage.properties_read);
  }

  std::size_t add_test(const Guard& guard, bool loses) {
    const std::vector<Code> child = expressions_.children(guard.code);
    Test test{expressions_.routine_for(guard.code), guard.wanted};
    const auto [known, is_new] = tests_.try_emplace({test.value, test.wanted}, found_.tests.size());
    if (guard.code.op >= Op::equal && guard.code.op <= Op::greater) {
      test.left = expressions_.routine_for(child[0]);
      test.right = expressions_.routine_for(child[1]);
    }
    if (is_new) found_.tests.push_back(test);
    const Needs needs = expressions_.needs_of(guard.code);
    const bool places_player = !child.empty() && entity_or_player(child[0]) == world_.player &&
                               guard.code.op != Op::property;
    found_.tests[known->second].is_progress |=
        !loses && !needs.here && !needs.library && !places_player;
    return known->second;
  }

  /// Where the player can change, the first stands for them all.
  EntityId entity_or_player(const Code& code) const {
    return is_player(world_, code) ? world_.player : named_entity(code);
  }

  /// `as_list` says that an entity here would stand for all that it holds.
  void note_placements(const Code& code, bool wanted, bool as_list) {
    const std::vector<Code> child = expressions_.children(code);
    const auto note = [&](EntityId thing, EntityId holder) {
      if (holder == world_.player && wanted && exists(thing)) return;
      if (holder == world_.player) holder = {};
      if (thing != world_.player) found_.placements.emplace(thing, holder);
    };
    const auto named = [&](std::size_t i) { return entity_or_player(child[i]); };
    if (as_list && exists(named_entity(code))) note({}, named_entity(code));
    if (code.op == Op::within || expressions_.calls(code, "inside")) {
      if (exists(named(0)) || (exists(named(1)) && named(1) != world_.player))
        note(named(0), named(1));
    } else if (expressions_.calls(code, "carried") && exists(named(0))) {
      note(named(0), world_.player);
    } else if (expressions_.calls(code, "room_of") && exists(named(0))) {
      note(named(0), {});
    } else if (code.op == Op::equal && child[0].op == Op::property &&
               child[0].operand == Value(column::parent) && exists(named(1))) {
      note(named_entity(expressions_.children(child[0])[0]), named(1));
    }
    const bool lists = is_quantifier(code.op) || expressions_.calls(code, "children") ||
                       expressions_.calls(code, "descendants") ||
                       expressions_.calls(code, "load_of");
    for (std::size_t i = 0; i < child.size(); ++i)
      note_placements(child[i], wanted != (code.op == Op::negation), lists && i == 0);
  }

  const World& world_;
  Goals found_;
  Expressions expressions_;
  AnswerFinder answers_;
  std::set<Goal> goals_;
  std::map<std::pair<RoutineId, bool>, std::size_t> tests_;
  std::set<std::pair<RuleId, EntityId>> read_;
  std::vector<Guard> guards_;  ///< Those that stand before the step in hand.
  Answer asker_;               ///< The holder and actions of the rule in hand.
  int effects_ = 0;
  int steps_read_ = 0;
};

}  // namespace

Goals find_goals(World& world) { return GoalFinder(world).find(); }

}  // namespace twinlamp::solving
