// Properties, the tree of what holds what, and arithmetic.
#include <algorithm>
#include <utility>

#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

using native::EntityId;
using native::Op;
using native::Word;

Possible Interpreter::worked_out(Possible held) {
  const auto is_formula = [](Value one) { return one.is(Sort::formula); };
  if (std::ranges::none_of(sets_.cases(held), is_formula)) return held;
  return paths_.each_case(held, [&](Value one) { return is_formula(one) ? run_owned(one) : one; });
}

Possible Interpreter::property(EntityId entity, Word name) {
  if (name == native::column::first_child || name == native::column::next_sibling)
    throw NoProof("the rules read the order of things in a holder");
  return worked_out(paths_.read(world_.cell(entity, name)));
}

Possible Interpreter::item(Value holder, Value key) {
  if (holder.is(Sort::list)) return item_of_list(holder, key);
  if (holder.is(Sort::record)) return field(holder, key);
  if (holder.is(Sort::action)) return field(world_[holder.action()].fields, key);
  if (!holder.is(Sort::entity)) return none;
  if (key == any_word) throw NoProof("a typed word could choose the property that is read");
  const auto name = static_cast<Word>(key.index());
  return key.is(Sort::word) && world_.is_property(name) ? property(holder.entity(), name) : none;
}

Possible Interpreter::field(Value record, Value key) {
  Possible found;
  for (const native::Record::Field& held : world_.records[record.index()].fields) {
    const Value value = held.value.owned_by(record.owner());
    const bool has_its_id = key.is(Sort::entity) && held.key.is(Sort::word) &&
                            world_[static_cast<Word>(held.key.index())] == world_[key.entity()].id;
    if (held.key == key || has_its_id) return worked_out(value);
    if (!is_exact(key) && sets_.equal(held.key, key).yes) found = sets_.join(found, value);
  }
  return worked_out(sets_.join(found, none));
}

void Interpreter::set(native::Cell cell, Possible value) {
  Possible stored;
  for (const Value one : sets_.cases(value)) {
    const bool as_at_start = one == Value::flag(false) && world_.initial[index_of(cell)] == Value{};
    stored = sets_.join(stored, as_at_start ? none : sets_.stored(one));
  }
  paths_.write(cell, stored);
}

Possible Interpreter::slot_of_sort(Sort sort) {
  Possible found;
  for (const native::Part slot : {native::Part::noun, native::Part::second}) {
    Truth fits;
    for (const Value one : sets_.cases(part(slot))) {
      Truth truth = Truth::exactly(sort_of_case(one) == sort);
      if (truth.yes && sort == Sort::entity)
        truth = sets_.truth_of(paths_.read(world_.cell(one.entity(), world_.hooks.direction)));
      if (truth.yes) found = sets_.join(found, one);
      fits.add(truth);
    }
    if (!fits.no) return found;
  }
  return sets_.join(found, none);
}

Possible Interpreter::parent_of(EntityId entity) const {
  return paths_.read(world_.cell(entity, native::column::parent));
}

// A box could be in a bag, and the bag in the box, though never both at once. So each holder is
// looked at only once.
Truth Interpreter::is_inside(EntityId entity, EntityId holder) const {
  Truth truth;
  std::vector met{entity};
  for (std::size_t i = 0; i < met.size(); ++i) {
    const Possible parents = parent_of(met[i]);
    for (const Value parent : sets_.cases(parents)) {
      if (!parent || parent.entity() == holder) {
        truth.add(Truth::exactly(static_cast<bool>(parent)));
      } else if (std::ranges::count(met, parent.entity()) == 0) {
        met.push_back(parent.entity());
      }
    }
  }
  return {truth.yes, truth.no || !truth.yes};
}

Possible Interpreter::root_of(Possible entities) {
  Possible roots;
  std::vector<EntityId> met;
  for (const Value one : sets_.cases(entities)) met.push_back(one.entity());
  for (std::size_t i = 0; i < met.size(); ++i) {
    const Possible parents = parent_of(met[i]);
    for (const Value parent : sets_.cases(parents)) {
      if (!parent) roots = sets_.join(roots, Value(met[i]));
      if (parent && std::ranges::count(met, parent.entity()) == 0) met.push_back(parent.entity());
    }
  }
  return roots;
}

Truth Interpreter::is_within(Possible item, Value holder) {
  Truth truth;
  if (holder.is(Sort::entity)) {
    const Possible portion = paths_.read(world_.cell(holder.entity(), world_.hooks.portion_of));
    for (const Value one : sets_.cases(item)) {
      const Truth as_child = sets_.equal(parent_of(one.entity()), holder);
      const Truth as_portion =
          one.is(Sort::entity) ? sets_.equal(portion, one) : Truth::exactly(false);
      truth.add({as_child.yes || as_portion.yes, as_child.no && as_portion.no});
    }
    return truth;
  }
  truth.no = true;
  for (const auto& [member, certain] : sets_.items(holder).items) {
    const Truth same = sets_.equal(member, item);
    truth = {truth.yes || same.yes, truth.no && (same.no || !certain)};
  }
  return truth;
}

Possible Interpreter::arithmetic(Op op, Possible left, Possible right) {
  Possible result;
  for (const Value a : sets_.cases(left)) {
    for (const Value b : sets_.cases(right)) result = sets_.join(result, arithmetic(op, a, b));
  }
  return result;
}

// It gives the empty set where the rule would fail.
Possible Interpreter::arithmetic(Op op, Value left, Value right) {
  const auto counts = [](Value one) { return sort_of_case(one) <= Sort::number; };
  if ((op == Op::add || op == Op::subtract) &&
      (left.is(Sort::list) || (left.is(Sort::none) && !counts(right)))) {
    return join_lists(op, left, right);
  }
  if (!counts(left) || !counts(right)) return {};
  const bool compares = op == Op::less || op == Op::greater;
  if (left == any_number || right == any_number) return compares ? sets_.flags(either) : any_number;
  const std::int64_t a = left.index();
  const std::int64_t b = right.index();
  if (compares) return Value::flag(op == Op::less ? a < b : a > b);
  if (b == 0 && (op == Op::divide || op == Op::remainder)) return {};
  const std::int64_t result = op == Op::add        ? a + b
                              : op == Op::subtract ? a - b
                              : op == Op::multiply ? a * b
                              : op == Op::divide   ? a / b
                                                   : a % b;
  if (!std::in_range<std::int32_t>(result)) return {};
  return Value::number(static_cast<std::int32_t>(result));
}

}  // namespace twinlamp::proof
