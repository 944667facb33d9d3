#include "twinlamp/native/state/state.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::native {

State::State(const World& world)
    : world_(world), cells_(world.initial), histories_(cells_.size()) {}

inline void State::touch(Cell cell) {
  const History before = std::exchange(histories_[index_of(cell)], History::touched);
  if (before != History::touched) touched_.push_back(cell);
  if (before == History::never_written) ever_written_.push_back(cell);
}

const std::vector<EntityId>& State::candidates(Word property) {
  const auto [found, is_new] = candidates_.try_emplace(property);
  auto& [entities, writes_seen] = found->second;
  for (std::size_t i = 1; is_new && i < world_.entities.size(); ++i) {
    const auto entity = static_cast<EntityId>(i);
    if (world_.initial[index_of(world_.cell(entity, property))]) entities.push_back(entity);
  }
  for (; writes_seen < ever_written_.size(); ++writes_seen) {
    const std::size_t cell = index_of(ever_written_[writes_seen]);
    if (cell >= world_.first_variable() || cell % world_.columns != index_of(property)) continue;
    const auto entity = static_cast<EntityId>(cell / world_.columns);
    const auto place = std::ranges::lower_bound(entities, entity);
    if (place == entities.end() || *place != entity) entities.insert(place, entity);
  }
  return entities;
}

void State::set(Cell cell, Value value) {
  Value& held = cells_[index_of(cell)];
  if (held == value) return;
  if (held.is(Sort::kept)) forget_kept(cell);
  journal_.push_back({cell, held});
  touch(cell);
  held = value;
}

void State::keep(Cell cell, Kept value) {
  if ((*this)[cell].is(Sort::kept) && kept(cell) == value) return;
  set(cell, {Sort::kept, 1});
  auto all = kept_ ? std::make_shared<KeptValues>(*kept_) : std::make_shared<KeptValues>();
  (*all)[cell] = std::move(value);
  kept_ = std::move(all);
}

void State::forget_kept(Cell cell) {
  auto all = std::make_shared<KeptValues>(*kept_);
  all->erase(cell);
  kept_ = std::move(all);
}

EntityId State::root(EntityId entity) const {
  while (exists(parent(entity))) entity = parent(entity);
  return entity;
}

bool State::is_inside(EntityId entity, EntityId holder) const {
  for (EntityId above = parent(entity); exists(above); above = parent(above)) {
    if (above == holder) return true;
  }
  return false;
}

Cell State::link_to(EntityId holder, EntityId child) const {
  Cell link = world_.cell(holder, column::first_child);
  while ((*this)[link].entity() != child) {
    link = world_.cell((*this)[link].entity(), column::next_sibling);
  }
  return link;
}

bool State::move(EntityId entity, EntityId holder, End end) {
  if (holder == entity || is_inside(holder, entity)) return false;
  if (exists(parent(entity))) set(link_to(parent(entity), entity), next_sibling(entity));
  set(world_.cell(entity, column::parent), holder);
  Value next;
  if (exists(holder)) {
    const Cell link = link_to(holder, end == End::first ? first_child(holder) : EntityId{});
    next = (*this)[link];
    set(link, entity);
  }
  set(world_.cell(entity, column::next_sibling), next);
  return true;
}

void State::commit() {
  journal_.clear();
  committed_kept_ = kept_;
}

void State::go_back_to(const Mark& mark) {
  for (; journal_.size() > mark.writes; journal_.pop_back()) {
    cells_[index_of(journal_.back().cell)] = journal_.back().value;
  }
  kept_ = mark.kept;
}

Changes State::changes() {
  // Only the cells touched since the last time are out of order.
  const auto fresh = std::ranges::is_sorted_until(touched_);
  std::sort(fresh, touched_.end());
  std::inplace_merge(touched_.begin(), fresh, touched_.end());
  Changes changes{.kept = kept_};
  changes.cells.reserve(touched_.size());
  for (const Cell cell : touched_) {
    const Value value = (*this)[cell];
    if (value != world_.initial[index_of(cell)]) changes.cells.push_back({cell, value});
  }
  return changes;
}

void State::reset(const Changes& changes) {
  for (const Cell cell : touched_) {
    cells_[index_of(cell)] = world_.initial[index_of(cell)];
    histories_[index_of(cell)] = History::once_written;
  }
  touched_.clear();
  for (const auto& [cell, value] : changes.cells) {
    cells_[index_of(cell)] = value;
    touch(cell);
  }
  kept_ = changes.kept;
  commit();
}

}  // namespace twinlamp::native
