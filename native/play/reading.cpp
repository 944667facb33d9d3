// The evaluator's reading of properties, items and fields.
#include <cstddef>
#include <span>
#include <vector>

#include "twinlamp/native/play/evaluator.hpp"

namespace twinlamp::native {

// Two sorts of value only stand for another: a formula, and a word or list kept beside its cell.
Value Evaluator::resolve(Value value, Cell cell) {
  return value.is(Sort::kept) ? scratch_.recall(state_.kept(cell)) : invoke_as_owner(value);
}

Value Evaluator::field(Value record, Value key) {
  const auto is_key = [&](Value candidate) {
    if (candidate == key) return true;
    // A table's keys are words, so an entity finds the field that has its id.
    return key.is(Sort::entity) && candidate.is(Sort::word) &&
           scratch_.text(candidate) == world_[key.entity()].id;
  };
  for (const Record::Field& held : world_.records[record.index()].fields) {
    if (is_key(held.key)) return resolved(held.value.owned_by(record.owner()));
  }
  return {};
}

Value Evaluator::item(Value holder, Value key) {
  switch (holder.sort()) {
    case Sort::entity: {
      const auto word = static_cast<Word>(key.index());
      return key.is(Sort::word) && world_.is_property(word) ? get(holder.entity(), word) : Value{};
    }
    case Sort::list: {
      const std::span<const Value> items = scratch_.items(holder);
      const std::size_t index = static_cast<std::size_t>(key.as_number()) - 1;
      return index < items.size() ? items[index].owned_by(holder.owner()) : Value{};
    }
    case Sort::record: return field(holder, key);
    case Sort::action: return field(world_[holder.action()].fields, key);
    default: return {};
  }
}

Value Evaluator::every(Word property) {
  Scratch::ListMaker list(scratch_);
  // Reading a formula may call `every` again and lengthen this vector, so it is read by index.
  const std::vector<EntityId>& candidates = transaction_.candidates(property);
  spend(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (const EntityId entity = candidates[i]; get(entity, property)) list.add(entity);
  }
  return list.finish();
}

}  // namespace twinlamp::native
