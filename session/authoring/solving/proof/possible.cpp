#include "twinlamp/session/authoring/solving/proof/possible.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace twinlamp::proof {
namespace {

constexpr int most_numbers = 12;
constexpr int deepest_list = 16;
constexpr Value empty_list{Sort::list, 0};

std::uint64_t bits_of(Value value) { return std::bit_cast<std::uint64_t>(value); }

void append(std::string& bytes, Value value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

bool is_made_list(Value one) { return one.is(Sort::list) && one.index() < 0; }

}  // namespace

Sort sort_of_case(Value one) {
  if (!one.is(Sort::kept)) return one.sort();
  return one == any_number ? Sort::number : Sort::word;
}

Sets::Sets(const native::World& world)
    : world_(&world), both_flags_(set_of({Value::flag(false), Value::flag(true)})) {}

std::span<const Value> Sets::cases(const Possible& set) const {
  if (set.is_one_case()) return {&set.held_, 1};
  if (set.is_empty()) return {};
  return sets_[set.held_.index() - Possible::first_set];
}

Possible Sets::set_of(std::vector<Value> cases) {
  std::ranges::sort(cases, {}, bits_of);
  cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
  if (cases.size() < 2) return cases.empty() ? Possible{} : cases.front();
  std::string bytes = "s";
  for (const Value one : cases) append(bytes, one);
  const Value next(Sort::kept, Possible::first_set + static_cast<std::int32_t>(sets_.size()));
  const auto [found, is_new] = known_.try_emplace(std::move(bytes), next);
  if (is_new) sets_.push_back(std::move(cases));
  return found->second;
}

Possible Sets::join(Possible a, Possible b) {
  if (a == b || b.is_empty()) return a;
  if (a.is_empty()) return b;
  const std::pair key(bits_of(a.held_), bits_of(b.held_));
  if (const auto known = unions_.find(key); known != unions_.end()) return known->second;
  const Possible united = unite(a, b);
  return unions_[key] = united;
}

Possible Sets::unite(Possible a, Possible b) {
  std::vector<Value> all(cases(a).begin(), cases(a).end());
  for (const Value one : cases(b)) {
    if (std::ranges::count(cases(a), one) == 0) all.push_back(one);
  }
  const auto replace = [&](auto is_covered, Value cover) {
    std::erase_if(all, is_covered);
    all.push_back(cover);
  };
  const auto is_number = [](Value one) { return sort_of_case(one) == Sort::number; };
  if (std::ranges::count(all, any_number) != 0 ||
      std::ranges::count_if(all, is_number) > most_numbers) {
    replace(is_number, any_number);
  }
  if (std::ranges::count(all, any_word) != 0)
    replace([](Value one) { return sort_of_case(one) == Sort::word; }, any_word);
  if (std::ranges::count_if(all, is_made_list) > 1) {
    Possible items;
    for (const Value one : all) items = is_made_list(one) ? join(items, any_item(one)) : items;
    replace(is_made_list, list_of_any(items));
  }
  return set_of(std::move(all));
}

Possible Sets::flags(Truth truth) const {
  if (truth.yes == truth.no) return truth.yes ? both_flags_ : Possible{};
  return Value::flag(truth.yes);
}

Truth Sets::truth_of_case(Value one) const {
  if (is_exact(one)) return Truth::exactly(static_cast<bool>(one));
  if (!is_made_list(one)) return {true, one != unlisted_word};
  return {true,
          std::ranges::none_of(lists_[~one.index()].list.items, &PossibleList::Item::certain)};
}

Truth Sets::truth_of(Possible set) const {
  Truth truth;
  for (const Value one : cases(set)) truth.add(truth_of_case(one));
  return truth;
}

Possible Sets::part_that_is(bool wanted, Possible set) {
  Possible part;
  for (const Value one : cases(set)) {
    const Truth truth = truth_of_case(one);
    // Of each sort, only the value with index 0 is false.
    if (wanted ? truth.yes : truth.no)
      part = join(part, wanted ? one : Value(sort_of_case(one), 0));
  }
  return part;
}

// Rules take all false values to be equal, and compare lists by their items.
Truth Sets::equal_cases(Value a, Value b) const {
  const bool same_sort = sort_of_case(a) == sort_of_case(b);
  if (is_exact(a) && is_exact(b)) {
    if (a.index() == b.index()) return Truth::exactly(same_sort || !a);
    return {same_sort && a.is(Sort::list), true};
  }
  if ((a == unlisted_word && is_exact(b)) || (b == unlisted_word && is_exact(a)))
    return Truth::exactly(false);
  return {same_sort || (truth_of_case(a).no && truth_of_case(b).no), true};
}

Truth Sets::equal(Possible a, Possible b) const {
  Truth truth;
  for (const Value left : cases(a)) {
    for (const Value right : cases(b)) truth.add(equal_cases(left, right));
    if (truth.yes && truth.no) break;
  }
  return truth;
}

Value Sets::list(const PossibleList& list) {
  MadeList made{.list = {.shape = list.shape}};
  std::string bytes{'l', static_cast<char>(list.shape)};
  for (const PossibleList::Item& item : list.items) {
    if (item.value.is_empty()) continue;
    made.list.items.push_back(item);
    append(bytes, item.value.held_);
    bytes += item.certain ? '!' : '?';
    for (const Value one : cases(item.value)) {
      if (is_made_list(one)) made.depth = std::max(made.depth, lists_[~one.index()].depth + 1);
    }
  }
  if (made.list.items.empty()) return empty_list;
  if (made.depth > deepest_list) throw NoProof("the rules could nest lists without end");
  const Value next(Sort::list, ~static_cast<std::int32_t>(lists_.size()));
  const auto [found, is_new] = known_.try_emplace(std::move(bytes), next);
  if (is_new) lists_.push_back(std::move(made));
  return found->second;
}

Value Sets::list_of_any(Possible items) {
  return list({{{items, false}}, PossibleList::Shape::repeating});
}

const PossibleList& Sets::items(Value list) {
  if (is_made_list(list)) return lists_[~list.index()].list;
  if (!list.is(Sort::list)) list = empty_list;
  const auto [found, is_new] = constant_lists_.try_emplace(bits_of(list));
  if (is_new) {
    for (const Value item : world_->lists[list.index()])
      found->second.items.push_back({item.owned_by(list.owner())});
  }
  return found->second;
}

Possible Sets::any_item(Value list) {
  Possible any;
  for (const PossibleList::Item& item : items(list).items) any = join(any, item.value);
  return any;
}

Possible Sets::stored(Possible set) {
  if (std::ranges::none_of(cases(set), is_made_list)) return set;
  Possible kept = empty_list;
  for (const Value one : cases(set))
    kept = join(kept, is_made_list(one) ? list_of_any(stored(any_item(one))) : one);
  return kept;
}

Possible Sets::stored(const native::Kept& kept) {
  if (kept.value.is(Sort::word) && kept.value.index() < 0) return unlisted_word;
  if (!is_made_list(kept.value)) return kept.value;
  Possible items;
  for (const native::Kept& item : kept.items) items = join(items, stored(item));
  return join(empty_list, list_of_any(items));
}

}  // namespace twinlamp::proof
