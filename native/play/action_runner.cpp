#include "twinlamp/native/play/action_runner.hpp"

#include <utility>
#include <variant>

#include <fmt/core.h>

#include "twinlamp/native/play/failure.hpp"

namespace twinlamp::native {
namespace {

bool stops_unless_told(Moment moment) {
  return moment == Moment::instead || moment == Moment::report || moment == Moment::blocked;
}

// Whether a rule applies when its holder is in that role. Without `as`, a thing's rule applies when
// the thing is the noun, unless the rule names a `noun` of its own, which makes the thing the
// second: a slot's rule with "instead: put_in, noun: coin" is for PUT COIN IN SLOT.
bool is_for(const Rule& rule, Role role, const Entity& holder) {
  if (rule.moment == Moment::on || role == Role::world || role == Role::action) return true;
  if (rule.roles != 0) return (rule.roles & bit_of(role)) != 0;
  return role == (holder.role == Role::noun && rule.filters_noun ? Role::second : holder.role);
}

}  // namespace

Outcome ActionRunner::perform(const Command& command, bool quietly) {
  transaction_.check_writable();
  if (!command.action.is(Sort::action)) {
    throw Failure(fmt::format("{} is not an action", scratch_.describe(command.action)));
  }
  if (evaluator_.flow() != Flow::normal) return Outcome::stopped;
  if (Observer* observer = evaluator_.observer()) {
    observer->performing(command.action.action(), command.actor, command.noun, command.second);
  }
  const Command outer = std::exchange(evaluator_.command(), command);
  const bool was_performing = std::exchange(performing_, true);
  const Outcome outcome = run_stages(quietly);
  performing_ = was_performing;
  evaluator_.command() = outer;
  return outcome;
}

bool ActionRunner::perform_if_possible(const Command& command) {
  const Transaction::Mark before = transaction_.mark();
  perform(command);
  // An ending or a death is never taken back.
  if (!took_effect_ && evaluator_.flow() == Flow::normal) transaction_.go_back_to(before);
  return took_effect_;
}

Outcome ActionRunner::run_stages(bool quietly) {
  bool reported = quietly;
  for (const Stage& stage : world_.order) {
    bool stopped = false;
    took_effect_ = false;
    if (const auto* rules = std::get_if<Consultation>(&stage)) {
      switch (rules->moment) {
        case Moment::blocked: break;
        case Moment::report: reported = reported || run_rules(*rules); break;
        case Moment::after: run_rules(*rules); break;
        default: stopped = run_rules(*rules);
      }
    } else if (const auto* phase = std::get_if<Phase>(&stage)) {
      if (*phase != Phase::report || !reported) run_phase(*phase);
    } else {
      evaluator_.invoke(std::get<RoutineId>(stage));
    }
    const Flow flow = evaluator_.take_flow();
    // Only a rule that stops the action can have put another in its place.
    took_effect_ = took_effect_ && stopped && flow != Flow::refused;
    if (flow == Flow::refused) return Outcome::refused;
    if (stopped || flow == Flow::stopping || flow == Flow::halting) return Outcome::stopped;
  }
  const Action& phases = world_[action()];
  took_effect_ = exists(phases.execute) || exists(phases.report);
  return took_effect_ ? Outcome::done : Outcome::unhandled;
}

void ActionRunner::run_phase(Phase phase) {
  const Action& phases = world_[action()];
  switch (phase) {
    case Phase::validate:
      transaction_.set_read_only(true);
      evaluator_.invoke(phases.validate, {});
      transaction_.set_read_only(false);
      break;
    case Phase::execute: evaluator_.invoke(phases.execute, {}); break;
    case Phase::report:
      evaluator_.invoke(phases.report, {});
      if (evaluator_.flow() == Flow::stopping) evaluator_.set_flow(Flow::normal);
  }
}

// A refusal ends validation, so the `blocked` rules and steps may change the world.
void ActionRunner::refuse(const Code& text) {
  transaction_.set_read_only(false);
  const bool blocks_action = std::exchange(performing_, false);
  bool answered = false;
  if (blocks_action) {
    for (const Stage& stage : world_.order) {
      const auto* rules = std::get_if<Consultation>(&stage);
      if (rules && rules->moment == Moment::blocked && !answered) answered = run_rules(*rules);
    }
  }
  if (!answered) {
    evaluator_.evaluate(text);
    transaction_.page().end_line();
    if (blocks_action) evaluator_.invoke(world_[action()].blocked, {});
  }
  performing_ = blocks_action;
  if (evaluator_.flow() != Flow::halting)
    evaluator_.set_flow(blocks_action ? Flow::refused : Flow::stopping);
}

EntityId ActionRunner::entity_in_role(Role role) {
  const State& state = transaction_.state();
  const EntityId actor = evaluator_.command().actor.entity();
  const EntityId holder = state.parent(actor);
  switch (role) {
    case Role::actor: return actor;
    case Role::holder: return holder;
    case Role::vehicle: return exists(state.parent(holder)) ? holder : EntityId{};
    case Role::room: return state.root(holder);
    case Role::region: return evaluator_.get(state.root(holder), world_.hooks.region).entity();
    case Role::noun: return evaluator_.command().noun.entity();
    case Role::second: return evaluator_.command().second.entity();
    default: return {};
  }
}

bool ActionRunner::run_rules(const Consultation& stage) {
  const Moment moment = stage.moment;
  for (const Role role : stage.roles) {
    const ActionId id = action();
    const Rulebook* book = role == Role::world    ? &world_[id].of_world
                           : role == Role::action ? &world_[id].own
                                                  : nullptr;
    if (book ? run_rules_in(*book, EntityId{}, moment, role, index_of(id))
             : run_rules_of(entity_in_role(role), moment, role, index_of(id))) {
      return true;
    }
  }
  return false;
}

bool ActionRunner::run_rules_of(EntityId holder, Moment moment, Role role, std::size_t trigger) {
  const Entity& entity = world_[holder];
  return exists(holder) &&
         (run_rules_in(entity.own, holder, moment, role, trigger) ||
          run_rules_in(world_.trait_rules, holder, moment, role, trigger) ||
          run_rules_in(world_.kind_rules[entity.kind_rules], holder, moment, role, trigger));
}

bool ActionRunner::run_rules_in(const Rulebook& book, EntityId holder, Moment moment, Role role,
                                std::size_t trigger) {
  if ((book.moments & bit_of(moment)) == 0) return false;
  for (const RuleId id : book.rules) {
    const Rule& rule = world_[id];
    if (rule.moment != moment || !rule.triggers[trigger]) continue;
    if (!is_for(rule, role, world_[holder])) continue;
    if (exists(rule.trait) && !evaluator_.get(holder, rule.trait)) continue;
    if (run_rule(id, holder)) return true;
  }
  return false;
}

bool ActionRunner::run_rule(RuleId id, EntityId holder) {
  const Rule& rule = world_[id];
  const EntityId outer = evaluator_.exchange_self(holder);
  Verdict verdict = Verdict::fired;
  if (exists(rule.fired) && transaction_.state()[rule.fired]) {
    verdict = Verdict::already_fired;
  } else if (exists(rule.condition) && !evaluator_.invoke(rule.condition)) {
    verdict = Verdict::condition_failed;
  }
  if (Observer* observer = evaluator_.observer()) observer->considered(id, verdict);
  if (verdict == Verdict::fired) {
    if (exists(rule.fired)) transaction_.set(rule.fired, Value::flag(true));
    evaluator_.invoke(rule.body);
  }
  evaluator_.exchange_self(outer);

  if (evaluator_.flow() == Flow::refused || evaluator_.flow() == Flow::halting) return true;
  const Flow flow = evaluator_.take_flow();
  if (verdict != Verdict::fired || flow == Flow::continuing) return false;
  handled_ = handled_ || rule.moment == Moment::on;
  return flow == Flow::stopping || stops_unless_told(rule.moment);
}

bool ActionRunner::raise(EventId event, EntityId subject, bool to_world) {
  transaction_.check_writable();
  if (!exists(event) || evaluator_.flow() != Flow::normal) return false;
  const bool outer = std::exchange(handled_, false);
  if (!run_rules_of(subject, Moment::on, Role::noun, index_of(event)) && to_world) {
    run_rules_in(world_[event].of_world, subject, Moment::on, Role::world, index_of(event));
  }
  return std::exchange(handled_, outer);
}

}  // namespace twinlamp::native
