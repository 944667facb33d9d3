#include "twinlamp/session/authoring/solving/facts.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/cartridges/world_study/bookkeeping.hpp"
#include "twinlamp/session/cartridges/world_study/usage.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

// These come and go, and say nothing of progress.
constexpr std::array passing_properties{"running", "staggered", "unconscious", "hostile",
                                        "sitting", "lying",     "errand_done"};
// It is a loss for one of these to stop being true, as when the only flame is put out.
constexpr std::array helpful_properties{"lit", "burning", "on", "open", "worn"};

constexpr int worth_of_point = 2;
constexpr int worth_of_own_flag = 3;
constexpr int cost_of_loss = 1;
/// Where a world gives no maximum. Points that can be scored again and again are no progress.
constexpr int usual_most_points = 500;

}  // namespace

Facts::Facts(const World& world, const Goals& goals)
    : world_(&world),
      cells_(world.initial.size()),
      most_points_(world.initial[index_of(world.variable_named("max_score"))].as_number()) {
  if (most_points_ == 0) most_points_ = usual_most_points;
  weigh_properties(goals);
  weigh_variables(goals);
}

void Facts::weigh_properties(const Goals& goals) {
  const World& world = *world_;
  std::vector<Meaning> row(world.columns, {.worth = 1});
  for (const char* name : bookkeeping_properties) {
    const Word word = world.property_named(name);
    row[index_of(word)] = {.matters = goals.properties_read.contains(word)};
  }
  for (const char* name : passing_properties) row[index_of(world.property_named(name))].worth = 0;
  row[index_of(column::parent)] = {.is_parent = true};
  row[index_of(column::first_child)] = row[index_of(column::next_sibling)] = {.matters = false};

  const Word remaining = world.property_named("remaining");
  for (const EntityId entity : entities_of(world)) {
    std::ranges::copy(row, &cells_[index_of(world.cell(entity, {}))]);
    Meaning& place = cells_[index_of(world.cell(entity, column::parent))];
    place.wanders = static_cast<bool>(initial_value(world, entity, "wanders"));
    place.is_played = entity == world.player ||
                      (exists(world.hooks.player) && initial_value(world, entity, "playable"));
    for (const char* name : helpful_properties) {
      const Cell cell = world.cell(entity, world.property_named(name));
      if (world.initial[index_of(cell)]) cells_[index_of(cell)].worth = -cost_of_loss;
    }
    if (!initial_value(world, entity, "timer") || goals.properties_read.contains(remaining))
      continue;
    // A timer that only prints, again and again, changes nothing.
    Usage usage(world);
    usage.add_properties(entity);
    cells_[index_of(world.cell(entity, remaining))].matters =
        usage.acts || !initial_value(world, entity, "every");
  }
}

void Facts::weigh_variables(const Goals& goals) {
  const World& world = *world_;
  const Usage usage = Usage::of_whole(world);
  for (std::size_t i = 0; i < world.variables.size(); ++i) {
    const Variable& variable = world.variables[i];
    const auto cell = static_cast<Cell>(world.first_variable() + i);
    Meaning& meaning = cells_[index_of(cell)];
    meaning.matters =
        variable.purpose != Variable::Purpose::variety || usage.counters.contains(cell);
    if (variable.purpose == Variable::Purpose::once) meaning.worth = 1;
    if (!variable.stock && variable.purpose == Variable::Purpose::declared)
      meaning.worth = worth_of_own_flag;
  }
  for (const char* name : bookkeeping_variables) {
    const Cell cell = world.stock_variable(name);
    cells_[index_of(cell)] = {.matters = goals.variables_read.contains(cell)};
  }
}

std::vector<Fact> Facts::list(const Changes& changes) const {
  std::vector<Fact> facts;
  facts.reserve(changes.cells.size());
  for (const Change& change : changes.cells) {
    if (matters(change.cell))
      facts.push_back({change.cell, mix(index_of(change.cell), value_hash(change, changes))});
  }
  return facts;
}

Key Facts::key(const Changes& changes, EntityId but_for) const {
  const std::size_t row = index_of(world_->cell(but_for, {}));
  Key key;
  for (const Change& change : changes.cells) {
    const Meaning meaning = cells_[index_of(change.cell)];
    if (!meaning.matters || index_of(change.cell) - row < world_->columns) continue;
    const std::uint64_t hash = mix(index_of(change.cell), value_hash(change, changes));
    key.whole += hash;
    if (!meaning.wanders) key.settled += hash;
  }
  return key;
}

int Facts::progress(const Changes& changes) const {
  int total = 0;
  for (const auto& [cell, value] : changes.cells) {
    const Meaning meaning = cells_[index_of(cell)];
    if (cell == world_->hooks.score) {
      total += worth_of_point * std::clamp(value.as_number(), -most_points_, most_points_);
    } else if (!meaning.is_parent) {
      total += value.is(Sort::flag) ? meaning.worth : 0;
    } else if (!value) {
      total -= cost_of_loss;
    } else {
      total += (cells_[index_of(world_->cell(value.entity(), column::parent))].is_played ? 1 : 0) +
               (world_->initial[index_of(cell)] ? 0 : 1);
    }
  }
  return total;
}

}  // namespace twinlamp::solving
