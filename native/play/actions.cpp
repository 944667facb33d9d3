// Performs actions and raises events: which rules are consulted, in what order, and what each one's
// ending means.
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {
namespace {

bool stops_unless_told(Moment moment) {
  return moment == Moment::instead || moment == Moment::report || moment == Moment::blocked;
}

bool is_for(const Rule& rule, Role role, const Entity& holder) {
  if (rule.moment == Moment::on || role == Role::world || role == Role::action) return true;
  if (rule.roles != 0) return (rule.roles & bit_of(role)) != 0;
  return role == (holder.role == Role::noun && rule.filters_noun ? Role::second : holder.role);
}

}  // namespace

Outcome Turn::perform(const Command& command, bool quietly) {
  check_writable();
  if (!command.action.is(Sort::action)) {
    throw Failure(fmt::format("{} is not an action", describe(command.action)));
  }
  if (flow_ != Flow::normal) return Outcome::stopped;
  if (observer_) {
    observer_->performing(command.action.action(), command.actor, command.noun, command.second);
  }
  const Command outer = std::exchange(command_, command);
  const bool was_performing = std::exchange(performing_, true);
  const Outcome outcome = run_stages(quietly);
  performing_ = was_performing;
  command_ = outer;
  return outcome;
}

Outcome Turn::run_stages(bool quietly) {
  bool reported = quietly;
  for (const Stage& stage : world_.order) {
    bool stopped = false;
    if (const auto* rules = std::get_if<Consultation>(&stage)) {
      switch (rules->moment) {
        case Moment::blocked: break;
        case Moment::report: reported = reported || consult(*rules); break;
        case Moment::after: consult(*rules); break;
        default: stopped = consult(*rules);
      }
    } else if (const auto* phase = std::get_if<Phase>(&stage)) {
      if (*phase != Phase::report || !reported) run_phase(*phase);
    } else {
      enter(std::get<RoutineId>(stage), top_);
    }
    const Flow flow = take_flow();
    if (flow == Flow::refused) return Outcome::refused;
    if (stopped || flow == Flow::stopping || flow == Flow::halting) return Outcome::stopped;
  }
  const Action& action = world_[command_.action.action()];
  return exists(action.execute) || exists(action.report) ? Outcome::done : Outcome::unhandled;
}

void Turn::run_phase(Phase phase) {
  const Action& action = world_[command_.action.action()];
  switch (phase) {
    case Phase::validate:
      frozen_ = true;
      invoke(action.validate, {});
      frozen_ = false;
      break;
    case Phase::execute: invoke(action.execute, {}); break;
    case Phase::report:
      invoke(action.report, {});
      if (flow_ == Flow::stopping) flow_ = Flow::normal;
  }
}

// Validation is over once it has refused, so the blocked phase may change the world.
void Turn::refuse(const Code& text) {
  frozen_ = false;
  const bool blocks_action = std::exchange(performing_, false);
  bool answered = false;
  if (blocks_action) {
    for (const Stage& stage : world_.order) {
      const auto* rules = std::get_if<Consultation>(&stage);
      if (rules && rules->moment == Moment::blocked && !answered) answered = consult(*rules);
    }
  }
  if (!answered) {
    evaluate(text);
    page_.end_line();
    if (blocks_action) invoke(world_[command_.action.action()].blocked, {});
  }
  performing_ = blocks_action;
  if (flow_ != Flow::halting) flow_ = blocks_action ? Flow::refused : Flow::stopping;
}

EntityId Turn::player_of(Role role) {
  const EntityId actor = command_.actor.entity();
  const EntityId holder = state_.parent(actor);
  switch (role) {
    case Role::actor: return actor;
    case Role::holder: return holder;
    case Role::vehicle: return exists(state_.parent(holder)) ? holder : EntityId{};
    case Role::room: return state_.root(holder);
    case Role::region: return get(state_.root(holder), world_.hooks.region).entity();
    case Role::noun: return command_.noun.entity();
    case Role::second: return command_.second.entity();
    default: return {};
  }
}

// Each `consult` returns whether a rule has ended the consultation.
bool Turn::consult(const Consultation& consultation) {
  const Moment moment = consultation.moment;
  for (const Role role : consultation.roles) {
    const ActionId id = command_.action.action();
    const Rulebook* book = role == Role::world    ? &world_[id].of_world
                           : role == Role::action ? &world_[id].own
                                                  : nullptr;
    if (book ? consult(*book, EntityId{}, moment, role, index_of(id))
             : consult(player_of(role), moment, role, index_of(id))) {
      return true;
    }
  }
  return false;
}

bool Turn::consult(EntityId holder, Moment moment, Role role, std::size_t trigger) {
  const Entity& entity = world_[holder];
  return exists(holder) &&
         (consult(entity.own, holder, moment, role, trigger) ||
          consult(world_.trait_rules, holder, moment, role, trigger) ||
          consult(world_.kind_rules[entity.kind_rules], holder, moment, role, trigger));
}

bool Turn::consult(const Rulebook& book, EntityId holder, Moment moment, Role role,
                   std::size_t trigger) {
  if ((book.moments & bit_of(moment)) == 0) return false;
  for (const RuleId id : book.rules) {
    const Rule& rule = world_[id];
    if (rule.moment != moment || !rule.triggers[trigger]) continue;
    if (!is_for(rule, role, world_[holder])) continue;
    if (exists(rule.trait) && !get(holder, rule.trait)) continue;
    if (fire(id, holder)) return true;
  }
  return false;
}

bool Turn::fire(RuleId id, EntityId holder) {
  const Rule& rule = world_[id];
  const EntityId outer = std::exchange(self_, holder);
  Verdict verdict = Verdict::fired;
  if (exists(rule.fired) && state_[rule.fired]) {
    verdict = Verdict::already_fired;
  } else if (exists(rule.condition) && !enter(rule.condition, top_)) {
    verdict = Verdict::condition_failed;
  }
  if (observer_) observer_->considered(id, verdict);
  if (verdict == Verdict::fired) {
    if (exists(rule.fired)) set(rule.fired, Value::flag(true));
    enter(rule.body, top_);
  }
  self_ = outer;

  if (flow_ == Flow::refused || flow_ == Flow::halting) return true;
  const Flow flow = take_flow();
  if (verdict != Verdict::fired || flow == Flow::continuing) return false;
  handled_ = handled_ || rule.moment == Moment::on;
  return flow == Flow::stopping || stops_unless_told(rule.moment);
}

bool Turn::raise(EventId event, EntityId subject, bool to_world) {
  check_writable();
  if (!exists(event) || flow_ != Flow::normal) return false;
  const bool outer = std::exchange(handled_, false);
  if (!consult(subject, Moment::on, Role::noun, index_of(event)) && to_world) {
    consult(world_[event].of_world, subject, Moment::on, Role::world, index_of(event));
  }
  return std::exchange(handled_, outer);
}

}  // namespace twinlamp::native
