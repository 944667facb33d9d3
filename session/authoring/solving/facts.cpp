#include "twinlamp/session/authoring/solving/facts.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/usage.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

// The library keeps these for wording and scoring. None decides what a command can achieve.
constexpr std::array bookkeeping_variables{
    "moves",      "time",         "score",       "verbosity",  "notify", "knows_it_is_dark",
    "pronoun_it", "pronoun_them", "pronoun_him", "pronoun_her"};
constexpr std::array bookkeeping_properties{"visited",  "moved",  "points", "begun",
                                            "finished", "earned", "went",   "went_from"};

// These say nothing of progress.
constexpr std::array restless_properties{"moved", "running", "staggered", "unconscious", "hostile"};

constexpr int worth_of_point = 3;
constexpr int worth_of_own_flag = 4;
constexpr int cost_of_loss = 1;

std::uint64_t hash_of(Value value) {
  return mix(static_cast<std::uint64_t>(value.sort()) << 32 | index_of(value.owner()),
             value.index());
}

std::uint64_t hash_of(const Kept& kept) {
  std::uint64_t hash = kept.value.index() < 0 ? 0 : hash_of(kept.value);
  hash = mix(hash, std::hash<std::string>{}(kept.word));
  for (const Kept& item : kept.items) hash = mix(hash, hash_of(item));
  return hash;
}

}  // namespace

Facts::Facts(const World& world)
    : world_(&world), properties_(world.columns, {true, 1}), variables_(world.variables.size()) {
  const Usage usage = Usage::of_whole(world);
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const Variable& variable = world.variables[i];
    variables_[i] = {variable.purpose != Variable::Purpose::variety, 0};
    if (!variable.stock && variable.purpose == Variable::Purpose::declared) {
      variables_[i].worth = worth_of_own_flag;
    }
  }
  for (const char* name : bookkeeping_variables) {
    if (const Cell cell = world.variable_named(name); exists(cell)) {
      variables_[index_of(cell) - world.first_variable()] = {usage.variables_read.contains(cell),
                                                             0};
    }
  }
  const bool score_matters = usage.variables_read.contains(world.hooks.score);
  for (const char* name : bookkeeping_properties) {
    const Word word = world.property_named(name);
    properties_[index_of(word)].matters = score_matters || usage.properties_read.contains(word);
  }
  for (const char* name : restless_properties) {
    properties_[index_of(world.property_named(name))].worth = 0;
  }
  for (const EntityId entity : entities_of(world)) {
    if (initial_value(world, entity, "wanders"))
      wanderers_.push_back(world.cell(entity, column::parent));
  }
  properties_[index_of(column::first_child)] =
      properties_[index_of(column::next_sibling)] = {false, 0};
}

const Facts::Meaning& Facts::meaning_of(Cell cell) const {
  const std::size_t index = index_of(cell);
  const std::size_t first = world_->first_variable();
  return index < first ? properties_[static_cast<std::uint32_t>(index) %
                                     static_cast<std::uint32_t>(world_->columns)]
                       : variables_[index - first];
}

std::uint64_t Facts::hash_of(const Change& change, const Changes& changes) const {
  return mix(index_of(change.cell), change.value.is(Sort::kept)
                                        ? solving::hash_of(changes.kept->at(change.cell))
                                        : solving::hash_of(change.value));
}

void Facts::list(const Changes& changes, std::vector<Fact>& facts) const {
  facts.clear();
  for (const Change& change : changes.cells) {
    if (meaning_of(change.cell).matters) facts.push_back({change.cell, hash_of(change, changes)});
  }
}

Key Facts::key(const Changes& changes) const {
  Key key;
  for (const Change& change : changes.cells) {
    if (!meaning_of(change.cell).matters) continue;
    const std::uint64_t hash = hash_of(change, changes);
    key.whole += hash;
    if (!std::ranges::binary_search(wanderers_, change.cell)) key.settled += hash;
  }
  return key;
}

bool Facts::may_last(const Fact& fact, const State& state) const {
  const std::size_t index = index_of(fact.cell);
  if (index >= world_->first_variable())
    return meaning_of(fact.cell).worth != 0 && state[fact.cell].is(Sort::flag);
  if (index % world_->columns != index_of(column::parent)) return false;
  const auto entity = static_cast<EntityId>(index / world_->columns);
  const EntityId holder = state.parent(entity);
  return entity == world_->player || !exists(holder) ||
         (holder != world_->player && initial_value(*world_, holder, "character"));
}

int Facts::worth_of(const Change& change) const {
  const auto& [cell, value] = change;
  if (index_of(cell) >= world_->first_variable()) return meaning_of(cell).worth;
  if (index_of(cell) % world_->columns != index_of(column::parent))
    return value.is(Sort::flag) ? meaning_of(cell).worth : 0;
  if (!value) return -cost_of_loss;
  const bool is_held = static_cast<EntityId>(value.index()) == world_->player;
  const bool is_new = !world_->initial[index_of(cell)];
  return (is_held ? 1 : 0) + (is_new ? 1 : 0);
}

Stage Facts::stage(const Changes& changes) const {
  Stage stage;
  for (const Change& change : changes.cells) {
    const int worth = change.cell == world_->hooks.score ? worth_of_point * change.value.as_number()
                                                         : worth_of(change);
    stage.progress += worth;
    if (worth != 0) stage.hash += mix(index_of(change.cell), worth);
  }
  return stage;
}

}  // namespace twinlamp::solving
