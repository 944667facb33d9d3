// Making lists, and going through them.
#include <algorithm>

#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

using native::EntityId;
using native::Op;
using Shape = PossibleList::Shape;

// The order of things in a holder depends on when each was put there, so any order is allowed for.
Value Interpreter::contents_of(Value holder, bool at_any_depth) {
  PossibleList list{.shape = Shape::unordered};
  spend(world_.entities.size() / 2);
  for (std::size_t i = 1; holder.is(Sort::entity) && i < world_.entities.size(); ++i) {
    const auto entity = static_cast<EntityId>(i);
    if (entity == holder.entity() || parent_of(entity) == none) continue;
    const Truth held =
        at_any_depth ? is_inside(entity, holder.entity()) : sets_.equal(parent_of(entity), holder);
    if (held.yes) list.items.push_back({Value(entity), !held.no});
  }
  return sets_.list(list);
}

Value Interpreter::join_lists(Op op, Value list, Value other) {
  PossibleList joined = sets_.items(list);
  spend(joined.items.size());
  if (op == Op::subtract) {
    for (PossibleList::Item& item : joined.items) {
      const Truth taken_out =
          other.is(Sort::list) ? is_within(item.value, other) : sets_.equal(item.value, other);
      item = {taken_out.no ? item.value : Possible{}, item.certain && !taken_out.yes};
    }
  } else if (other.is(Sort::list)) {
    const PossibleList& more = sets_.items(other);
    joined.items.insert(joined.items.end(), more.items.begin(), more.items.end());
    joined.shape = std::max(joined.shape, more.shape);
  } else if (!other.is(Sort::none)) {
    joined.items.push_back({other});
  }
  return sets_.list(joined);
}

Possible Interpreter::item_of_list(Value list, Value key) {
  const PossibleList& known = sets_.items(list);
  if (key == any_number || known.shape != Shape::ordered ||
      !std::ranges::all_of(known.items, &PossibleList::Item::certain)) {
    return sets_.join(sets_.any_item(list), none);
  }
  const std::size_t index = static_cast<std::size_t>(key.as_number()) - 1;
  return index < known.items.size() ? known.items[index].value : none;
}

// Follows `visit(index, case)` for the items, in every order that the list could have.
template <class Visit>
void Interpreter::each_item(const PossibleList& list, bool may_stop_early, Visit visit) {
  const bool in_order =
      list.shape == Shape::ordered || (list.shape == Shape::unordered && list.items.size() == 1);
  const auto visit_all = [&] {
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      paths_.when({true, may_stop_early || !in_order || !list.items[i].certain}, [&] {
        paths_.each_case(list.items[i].value, [&](Value one) { return visit(i, one); });
      });
    }
  };
  in_order ? visit_all() : paths_.repeat(visit_all);
}

Possible Interpreter::go_through(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  const std::int32_t slot = code.operand.index();
  return paths_.each_case(evaluate(child[0]), [&](Value source) {
    const PossibleList& list =
        sets_.items(source.is(Sort::entity) ? contents_of(source, false) : source);
    if (code.op != Op::for_each) return quantify(code, list);
    each_item(list, false, [&](std::size_t /*index*/, Value item) {
      paths_.now().locals[slot] = item;
      evaluate(child[1]);
      if (paths_.is_live()) paths_.now().locals[slot] = none;
      return none;
    });
    return none;
  });
}

Possible Interpreter::quantify(const Code& code, const PossibleList& list) {
  const std::int32_t slot = code.operand.index();
  PossibleList passed = list;
  for (PossibleList::Item& item : passed.items) item.value = {};
  std::vector<Possible> amounts(list.items.size());
  each_item(list, code.op == Op::first, [&](std::size_t index, Value item) {
    paths_.now().locals[slot] = item;
    const Possible term = evaluate(world_.children(code)[1]);
    if (paths_.is_live()) paths_.now().locals[slot] = none;
    const Truth truth = sets_.truth_of(term);
    if (truth.yes) passed.items[index].value = sets_.join(passed.items[index].value, item);
    if (truth.no) passed.items[index].certain = false;
    for (const Value one : sets_.cases(term)) {
      const Value amount = one == any_number ? one : Value::number(one.as_number());
      amounts[index] = sets_.join(amounts[index], code.op == Op::sum ? amount : Value::number(1));
    }
    return none;
  });
  if (code.op == Op::filter) return sets_.list(passed);

  Possible found;
  Possible total = Value::number(0);
  bool is_surely_found = false;
  for (std::size_t i = 0; i < passed.items.size(); ++i) {
    const auto& [value, certain] = passed.items[i];
    if (value.is_empty()) continue;
    if (!is_surely_found || list.shape != Shape::ordered) found = sets_.join(found, value);
    is_surely_found = is_surely_found || certain;
    const Possible more = arithmetic(Op::add, total, amounts[i]);
    total = list.shape == Shape::repeating ? any_number : certain ? more : sets_.join(total, more);
  }
  if (code.op != Op::first) return total;
  return is_surely_found ? found : sets_.join(found, none);
}

}  // namespace twinlamp::proof
