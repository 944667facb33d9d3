#include "twinlamp/session/authoring/solving/situation.hpp"

namespace twinlamp::solving {

using namespace native;

Situation::Situation(const World& world, const Facts& facts, const State& state,
                     const Changes& changes)
    : world_(&world),
      state_(&state),
      properties_(world.entities.size()),
      places_(world.entities.size()),
      variables_(world.variables.size()),
      whole_(facts.key(changes).settled) {
  for (const Change& change : changes.cells) {
    if (!facts.matters(change.cell)) continue;
    const std::size_t cell = index_of(change.cell);
    const std::uint64_t value = value_hash(change, changes);
    if (cell >= world.first_variable()) {
      const std::size_t variable = cell - world.first_variable();
      variables_[variable] = value;
      if (world.variables[variable].stock) library_ += mix(cell, value);
    } else if (cell % world.columns != index_of(column::parent)) {
      properties_[cell / world.columns] += mix(cell % world.columns, value);
    } else {
      places_[cell / world.columns] += value;
      if (cell / world.columns == index_of(state.player())) continue;
      places_[index_of(change.value.entity())] += mix(cell, 1);
      places_[index_of(world.initial[cell].entity())] += mix(cell, 2);
    }
  }
}

std::uint64_t Situation::read_by(const Interest& interest) const {
  if (!interest.has_rules) return 0;
  if (interest.reads_anything) return mix(whole_, 1);
  std::uint64_t hash = mix(1, interest.reads_here ? index_of(state_->root(state_->player())) : 0);
  for (const Cell cell : interest.variables)
    hash = mix(hash, variables_[index_of(cell) - world_->first_variable()]);
  for (const EntityId entity : interest.entities)
    hash = mix(hash, properties_[index_of(entity)] + places_[index_of(entity)]);
  return hash;
}

std::uint64_t Situation::roughly_read_by(const Interest& interest) const {
  if (!interest.has_rules) return 0;
  std::uint64_t hash = 1;
  for (const Cell cell : interest.variables) hash = mix(hash, (*state_)[cell] ? 1 : 0);
  for (const EntityId entity : interest.entities) {
    hash = mix(hash, properties_[index_of(entity)]);
    hash = mix(hash, state_->root(entity) == state_->root(state_->player()) ? 1 : 0);
  }
  return hash;
}

}  // namespace twinlamp::solving
