#include "twinlamp/session/authoring/solving/interests.hpp"

#include <algorithm>

#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

template <class Item>
void extend(std::vector<Item>& items, const std::vector<Item>& more) {
  for (const Item& item : more) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
  }
}

}  // namespace

Interests::Interests(const World& world) : world_(&world), of_entities_(world.entities.size()) {
  std::vector<const Rulebook*> of_world;
  for (const Action& action : world.actions) {
    Interest& interest = of_actions_.emplace_back(study({&action.own, &action.of_world}, {}));
    Usage usage(world);
    for (const RoutineId phase : {action.validate, action.execute, action.report, action.blocked})
      usage.add(phase);
    interest.acts = usage.acts || std::ranges::count(interest.actions, true) != 0;
    note_literals(usage, interest);
    of_world.push_back(&action.of_world);
  }
  of_world.push_back(&world[world.event_named("line")].of_world);
  of_world_ = study(of_world, {});
}

const Interest& Interests::of(EntityId entity) const {
  std::optional<Interest>& known = of_entities_[index_of(entity)];
  const World& world = *world_;
  if (!known)
    known =
        study({&world[entity].own, &world.kind_rules[world[entity].kind_rules], &world.trait_rules},
              entity);
  return *known;
}

Interest Interests::study(const std::vector<const Rulebook*>& books, EntityId entity) const {
  const World& world = *world_;
  Interest interest{std::vector<bool>(world.actions.size()),
                    std::vector<bool>(world.actions.size())};
  Usage usage(world);
  usage.add_properties(entity);
  interest.acts = usage.acts;
  interest.takes_orders =
      initial_value(world, entity, "obeys") || initial_value(world, entity, "obedient");
  for (const Rulebook* book : books) {
    for (const RuleId id : book->rules) {
      const Rule& rule = world[id];
      Usage of_rule(world);
      of_rule.add(rule);
      if (!of_rule.acts) continue;
      usage.add(rule);
      if (rule.moment == Moment::on) {
        interest.reads_lines |= rule.triggers[index_of(world.event_named("line"))];
        continue;
      }
      interest.takes_orders |= (rule.roles & bit_of(Role::actor)) != 0 && entity != world.player;
      const bool is_general =
          rule.triggers.front() ||
          (exists(rule.trait) && !world.initial[index_of(world.cell(entity, rule.trait))]);
      for (std::size_t action = 0; action < rule.triggers.size(); ++action) {
        if (!rule.triggers[action]) continue;
        interest.any_actions[action] = true;
        if (!is_general) interest.actions[action] = true;
      }
    }
  }
  note_literals(usage, interest);
  return interest;
}

// A rule may compare a number with < or >, so its neighbours are tried too.
void Interests::note_literals(const Usage& usage, Interest& interest) const {
  for (const std::int64_t number : usage.numbers) {
    for (std::int64_t near = std::max<std::int64_t>(number - 1, 0); near <= number + 1; ++near) {
      extend(interest.numbers, {std::to_string(near)});
    }
  }
  for (const Word word : usage.words) extend(interest.words, {(*world_)[word]});
}

std::vector<std::string> literals(const std::vector<const Interest*>& interests, bool words) {
  std::vector<std::string> texts{words ? "something" : "1"};
  for (const Interest* interest : interests) {
    extend(texts, interest->numbers);
    if (words) extend(texts, interest->words);
  }
  return texts;
}

}  // namespace twinlamp::solving
