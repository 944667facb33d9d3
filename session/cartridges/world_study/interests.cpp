#include "twinlamp/session/cartridges/world_study/interests.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/world_study/hashes.hpp"

namespace twinlamp {
namespace {

using namespace native;

constexpr std::size_t longest_literal = 60;
constexpr std::array properties_for_wording{"moved",       "scenery", "plural", "proper",
                                            "uncountable", "male",    "female", "points"};

/// Adds one of the words that bring up each topic, or the like, that could change the world.
void note_keywords(const World& world, Value value, std::vector<std::string>& keywords) {
  if (value.is(Sort::list)) {
    for (const Value item : world.lists[value.index()]) note_keywords(world, item, keywords);
  }
  if (!value.is(Sort::record)) return;
  Usage usage(world);
  usage.add(value);
  for (const Record::Field& field : world.records[value.index()].fields) {
    if (!usage.acts || !field.value.is(Sort::list)) continue;
    // An earlier topic may share the first word, but seldom the last too.
    const std::vector<Value>& words = world.lists[field.value.index()];
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i].is(Sort::word) && (i == 0 || i + 1 == words.size()))
        keywords.push_back(world[static_cast<Word>(words[i].index())]);
    }
  }
}

void note_properties(const World& world, const Code& code, std::set<Word>& read) {
  if (code.op == Op::property) read.insert(static_cast<Word>(code.operand.index()));
  for (const Code& child : world.children(code)) note_properties(world, child, read);
}

bool has_formula(const World& world, Value value) {
  const auto has_one = [&](Value item) { return has_formula(world, item); };
  if (value.is(Sort::list)) return std::ranges::any_of(world.lists[value.index()], has_one);
  if (value.is(Sort::record))
    return std::ranges::any_of(world.records[value.index()].fields, has_one, &Record::Field::value);
  return value.is(Sort::formula);
}

}  // namespace

Interest interest_in(const World& world, const Usage& usage) {
  const auto calls = [&](std::string_view name) {
    return std::ranges::any_of(usage.calls,
                               [&](const Code* call) { return callee_of(world, *call) == name; });
  };
  const auto overlap = [](const auto& a, const auto& b) {
    return std::ranges::find_first_of(a, b) != a.end();
  };
  Interest interest{
      .has_rules = true,
      .acts = usage.acts,
      .reads_here = usage.reads_here || calls("visible") || calls("reachable"),
      .reads_anything = usage.runs_script || calls("every") || calls("raise") || calls("run"),
      .reads_typed = usage.reads_typed,
      .adds_up = overlap(usage.variables_read, usage.variables_set) ||
                 overlap(usage.properties_read, usage.properties_set),
      .variables = {usage.variables_read.begin(), usage.variables_read.end()},
      .properties = {usage.properties_read.begin(), usage.properties_read.end()},
      .entities = {usage.entities.begin(), usage.entities.end()}};
  interest.variables.insert(interest.variables.end(), usage.counters.begin(), usage.counters.end());
  // Setting a variable comes to nothing only while it has that value.
  for (const native::Cell cell : usage.variables_set) {
    if (!usage.variables_read.contains(cell)) interest.variables.push_back(cell);
  }
  for (const int number : usage.numbers) interest.literals.push_back(std::to_string(number));
  for (const Word word : usage.words) interest.literals.push_back(world[word]);
  interest.literals.insert(interest.literals.end(), usage.script_strings.begin(),
                           usage.script_strings.end());
  std::erase_if(interest.literals, [](const std::string& text) {
    return text.empty() || text.size() > longest_literal;
  });
  return interest;
}

InterestTable::InterestTable(const World& world)
    : world_(&world), by_holder_(world.entities.size()) {
  Usage usage = Usage::of_whole(world);
  for (const EntityId entity : entities_of(world)) {
    if (!world[entity].stock) usage.add_properties(entity);
  }
  all_literals_ = interest_in(world, usage).literals;

  std::set<Word> read;
  for (const Routine& routine : world.routines) {
    if (routine.stock) note_properties(world, routine.body, read);
  }
  for (const char* name : properties_for_wording) read.erase(world.property_named(name));
  library_properties_.assign(read.upper_bound(column::name), read.end());
}

std::uint64_t InterestTable::likeness(const State& state, EntityId thing) const {
  std::uint64_t hash = 0;
  for (const Word property : library_properties_) {
    const Value value = state.get(thing, property);
    if (value && !value.is(Sort::routine))
      hash += mix(index_of(property), value.is(Sort::number) ? 1 : value.index());
  }
  return hash;
}

const Interests& InterestTable::of(EntityId holder) const {
  std::unique_ptr<Interests>& known = by_holder_[index_of(holder)];
  if (!known) known = std::make_unique<Interests>(study(holder));
  return *known;
}

std::vector<RuleId> InterestTable::rules_of(EntityId holder) const {
  const World& world = *world_;
  std::set<RuleId> rules;
  const auto add = [&](const Rulebook& book) {
    rules.insert(book.rules.begin(), book.rules.end());
  };
  if (exists(holder)) {
    add(world[holder].own);
    add(world.kind_rules[world[holder].kind_rules]);
    add(world.trait_rules);
  } else {
    add(world[world.event_named("line")].of_world);
    for (const Action& action : world.actions) add(action.of_world);
  }
  std::erase_if(rules, [&](RuleId id) { return world[world[id].body].stock; });
  return {rules.begin(), rules.end()};
}

Interests InterestTable::study(EntityId holder) const {
  const World& world = *world_;
  Interests interests{.by_action = std::vector<Interest>(world.actions.size())};
  std::map<Interest*, Usage> usages;
  const auto usage_for = [&](Interest& interest) -> Usage& {
    return usages.try_emplace(&interest, world).first->second;
  };
  const auto add = [&](Interest& interest, const Rule& rule) {
    Usage& usage = usage_for(interest);
    usage.add(rule);
    if (exists(rule.fired)) usage.counters.insert(rule.fired);
  };
  for (const RuleId id : rules_of(holder)) {
    const Rule& rule = world[id];
    // A thing that gains the trait changes, and so has its commands tried again anyway.
    if (exists(rule.trait) && !world.initial[index_of(world.cell(holder, rule.trait))]) continue;
    interests.takes_orders |= (rule.roles & bit_of(Role::actor)) != 0;
    if (rule.moment == Moment::on) {
      if (rule.triggers[index_of(world.event_named("line"))]) add(interests.in_lines, rule);
    } else if (rule.triggers.front()) {
      add(interests.in_any_action, rule);
    } else {
      for (std::size_t action = 1; action < rule.triggers.size(); ++action) {
        if (!rule.triggers[action]) continue;
        add(interests.by_action[action], rule);
        if ((rule.roles & bit_of(Role::actor)) != 0) interests.actions_as_actor.insert(action);
      }
    }
  }
  for (std::size_t i = 1; !exists(holder) && i < world.actions.size(); ++i) {
    const Action& action = world.actions[i];
    for (const RuleId id : action.own.rules) {
      if (!world[world[id].body].stock) add(interests.by_action[i], world[id]);
    }
    for (const RoutineId phase : {action.validate, action.execute, action.report, action.blocked}) {
      if (exists(phase) && !world[phase].stock) usage_for(interests.by_action[i]).add(phase);
    }
  }
  for (const auto& [interest, usage] : usages) *interest = interest_in(world, usage);
  if (exists(holder)) study_properties(holder, interests);
  return interests;
}

void InterestTable::study_properties(EntityId entity, Interests& interests) const {
  const World& world = *world_;
  Usage usage(world);
  std::vector<std::string> keywords;
  bool has_rules = false;
  for (std::size_t i = index_of(column::name) + 1; i < world.columns; ++i) {
    const Value value = world.initial[index_of(world.cell(entity, static_cast<Word>(i)))];
    if (value.sort() < Sort::entity) continue;
    Usage of_value(world);
    of_value.add(value);
    if (!value.is(Sort::routine)) interests.named.merge(of_value.entities);
    if (!of_value.acts && !has_formula(world, value)) continue;
    has_rules = true;
    usage.add(value);
    note_keywords(world, value, keywords);
  }
  interests.takes_orders |=
      initial_value(world, entity, "obeys") || initial_value(world, entity, "obedient");
  if (!has_rules) return;
  interests.in_properties = interest_in(world, usage);
  if (!usage.reads_typed) interests.in_properties.literals = std::move(keywords);
}

}  // namespace twinlamp
