// Actions, events and rules, in the order that the engine takes them.
#include <utility>
#include <variant>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

using native::EntityId;
using native::Flow;
using native::Moment;
using native::Part;
using native::Role;

namespace {

bool applies(const native::Rule& rule, Role role, const native::Entity& holder) {
  if (rule.moment == Moment::on || role == Role::world || role == Role::action) return true;
  if (rule.roles != 0) return (rule.roles & bit_of(role)) != 0;
  return role == (holder.role == Role::noun && rule.filters_noun ? Role::second : holder.role);
}

}  // namespace

// Each command is followed by itself, from each place where its actor could be. Otherwise the
// check of one exit would let the actor through another. It gives each `Outcome` as a number.
Possible Interpreter::perform(const Parts& command, bool quietly) {
  const Parts outer = paths_.now().parts;
  const bool was_performing = std::exchange(performing_, true);
  const auto run = [&](Value action, Value actor) {
    return paths_.each_case(command[index_of(Part::noun)], [&](Value noun) {
      return paths_.each_case(command[index_of(Part::second)], [&](Value second) {
        paths_.now().parts = {action, actor, noun, second};
        const Possible outcome = run_stages(quietly);
        paths_.now().parts = outer;
        return outcome;
      });
    });
  };
  const Possible outcome = paths_.each_case(command[index_of(Part::action)], [&](Value action) {
    if (action == any_word) throw NoProof("a typed word could choose the action that is tried");
    if (action.is(Sort::word))
      action = world_.action_named(world_[static_cast<native::Word>(action.index())]);
    if (!action.is(Sort::action)) return paths_.end();
    return paths_.each_case(command[index_of(Part::actor)], [&](Value actor) {
      return paths_.each_place({actor.entity()}, [&](const auto&) { return run(action, actor); });
    });
  });
  performing_ = was_performing;
  return outcome;
}

Possible Interpreter::run_stages(bool quietly) {
  const std::size_t first_exit = paths_.exits().size();
  Path stopped;
  Path refused;
  Truth reports = Truth::exactly(!quietly);
  for (const native::Stage& stage : world_.order) {
    if (!paths_.is_live()) break;
    if (const auto* rules = std::get_if<native::Consultation>(&stage)) {
      Path ended;
      if (rules->moment == Moment::report) {
        paths_.when(reports, [&] { consult(*rules, ended); });
        reports = {reports.yes && paths_.is_live(), reports.no || ended.live};
      } else if (rules->moment == Moment::after) {
        consult(*rules, ended);
      } else if (rules->moment != Moment::blocked) {
        consult(*rules, stopped);
      }
      paths_.take_in(std::move(ended));
    } else if (const auto* phase = std::get_if<native::Phase>(&stage)) {
      if (*phase == native::Phase::validate) run_phase(&native::Action::validate);
      if (*phase == native::Phase::execute) run_phase(&native::Action::execute);
      if (*phase == native::Phase::report) {
        paths_.when(reports, [&] { run_phase(&native::Action::report); });
        paths_.resume(first_exit, {Flow::stopping});
      }
    } else {
      enter(std::get<native::RoutineId>(stage));
    }
    if (paths_.exits().size() == first_exit) continue;
    paths_.resume(first_exit, {Flow::continuing});
    paths_.join(stopped, paths_.take_exits(first_exit, Flow::stopping).path);
    paths_.join(refused, paths_.take_exits(first_exit, Flow::refused).path);
  }
  using native::Outcome;
  Possible outcome = paths_.each_case(part(Part::action), [&](Value id) -> Possible {
    const native::Action& action = world_[id.action()];
    return number_of(exists(action.execute) || exists(action.report) ? Outcome::done
                                                                     : Outcome::unhandled);
  });
  if (stopped.live) outcome = sets_.join(outcome, number_of(Outcome::stopped));
  if (refused.live) outcome = sets_.join(outcome, number_of(Outcome::refused));
  paths_.take_in(std::move(stopped));
  paths_.take_in(std::move(refused));
  return outcome;
}

void Interpreter::run_phase(native::RoutineId native::Action::*phase) {
  paths_.each_case(part(Part::action),
                   [&](Value action) { return enter(world_[action.action()].*phase); });
}

void Interpreter::refuse(const Code& text) {
  const std::size_t first_exit = paths_.exits().size();
  const bool blocks_action = std::exchange(performing_, false);
  Path answered;
  paths_.apart([&] {
    for (const native::Stage& stage : world_.order) {
      const auto* rules = std::get_if<native::Consultation>(&stage);
      if (blocks_action && rules && rules->moment == Moment::blocked) consult(*rules, answered);
    }
    return none;
  });
  evaluate(text);
  if (blocks_action) run_phase(&native::Action::blocked);
  performing_ = blocks_action;
  paths_.now().locals.clear();
  paths_.take_in(std::move(answered));
  paths_.resume(first_exit, {Flow::returning, Flow::stopping, Flow::continuing, Flow::refused});
  paths_.leave(blocks_action ? Flow::refused : Flow::stopping);
}

Possible Interpreter::holder_for(Role role) {
  if (role == Role::world || role == Role::action) return none;
  if (role == Role::noun) return part(Part::noun);
  if (role == Role::second) return part(Part::second);
  if (role == Role::actor) return part(Part::actor);
  return paths_.each_case(part(Part::actor), [&](Value actor) {
    return paths_.each_case(parent_of(actor.entity()), [&](Value holder) -> Possible {
      if (role == Role::holder) return holder;
      if (role == Role::room) return root_of(holder);
      if (role == Role::vehicle) {
        return paths_.each_case(parent_of(holder.entity()),
                                [&](Value above) { return above ? holder : none; });
      }
      return paths_.each_case(root_of(holder), [&](Value room) {
        return property(room.entity(), world_.hooks.region);
      });
    });
  });
}

void Interpreter::consult(const native::Consultation& consultation, Path& ended) {
  for (const Role role : consultation.roles) {
    spend(1);
    paths_.each_case(part(Part::action), [&](Value action) {
      const Occasion occasion{consultation.moment, role, index_of(action.action())};
      if (role == Role::world) consult(world_[action.action()].of_world, {}, occasion, ended);
      if (role == Role::action) consult(world_[action.action()].own, {}, occasion, ended);
      return paths_.each_case(holder_for(role), [&](Value holder) {
        consult(holder.entity(), occasion, ended);
        return none;
      });
    });
  }
}

void Interpreter::consult(EntityId holder, const Occasion& occasion, Path& ended) {
  if (!exists(holder)) return;
  consult(world_[holder].own, holder, occasion, ended);
  consult(world_.trait_rules, holder, occasion, ended);
  consult(world_.kind_rules[world_[holder].kind_rules], holder, occasion, ended);
}

void Interpreter::consult(const native::Rulebook& book, EntityId holder, const Occasion& occasion,
                          Path& ended) {
  for (const native::RuleId id : book.rules) {
    const native::Rule& rule = world_[id];
    if (!paths_.is_live() || rule.moment != occasion.moment || !rule.triggers[occasion.trigger] ||
        !applies(rule, occasion.role, world_[holder])) {
      continue;
    }
    const Truth has_trait =
        exists(rule.trait) ? sets_.truth_of(property(holder, rule.trait)) : Truth::exactly(true);
    paths_.when(has_trait, [&] { fire(rule, holder, ended); });
  }
}

void Interpreter::fire(const native::Rule& rule, EntityId holder, Path& ended) {
  const EntityId outer = std::exchange(self_, holder);
  const std::size_t first_exit = paths_.exits().size();
  const Truth fired = sets_.truth_of(exists(rule.fired) ? paths_.read(rule.fired) : none);
  paths_.when({fired.no, fired.yes}, [&] {
    const Possible holds = exists(rule.condition) ? enter(rule.condition) : Value::flag(true);
    if (paths_.exits().size() != first_exit)
      throw NoProof("a rule's condition could break off the action");
    paths_.when(sets_.truth_of(holds), [&] {
      if (exists(rule.fired)) set(rule.fired, Value::flag(true));
      enter(rule.body);
      const Path stopped = paths_.take_exits(first_exit, Flow::stopping).path;
      handled_ = handled_ || stopped.live || paths_.is_live();
      paths_.join(ended, stopped);
      if (rule.moment == Moment::instead || rule.moment == Moment::report ||
          rule.moment == Moment::blocked) {
        paths_.move_to(ended);
      }
      paths_.resume(first_exit, {Flow::continuing});
    });
  });
  self_ = outer;
}

Possible Interpreter::raise(Value event, Possible subject, bool to_world) {
  if (!is_exact(event)) throw NoProof("something typed could choose the event that is raised");
  const std::size_t index =
      event.is(Sort::word)
          ? index_of(world_.event_named(world_[static_cast<native::Word>(event.index())]))
          : static_cast<std::size_t>(event.as_number());
  if (index == 0 || index >= world_.events.size()) return paths_.end();
  const bool outer = std::exchange(handled_, false);
  Path ended;
  paths_.each_case(subject, [&](Value holder) {
    consult(holder.entity(), {Moment::on, Role::noun, index}, ended);
    if (to_world)
      consult(world_.events[index].of_world, holder.entity(), {Moment::on, Role::world, index},
              ended);
    return none;
  });
  paths_.take_in(std::move(ended));
  return sets_.flags({std::exchange(handled_, outer), true});
}

}  // namespace twinlamp::proof
