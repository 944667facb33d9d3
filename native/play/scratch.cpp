#include "twinlamp/native/play/scratch.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace twinlamp::native {
namespace {

constexpr std::size_t cost_of_list = 8;
constexpr std::size_t most_items_kept = 100'000;
constexpr int deepest_list = 16;

void check_depth(int depth) {
  if (depth > deepest_list) throw Failure("lists are nested too deeply");
}

}  // namespace

void Scratch::clear() {
  words_.clear();
  lists_used_ = 0;
  spent_ = 0;
}

void Scratch::overspend() { throw Failure("this turn has made too many lists and words"); }

// A text that already has a value is never given a second, so words can be compared by index.
Value Scratch::word(std::string_view text) {
  if (const Word known = world_.words.find(text); exists(known) || text.empty()) return known;
  const auto index = std::ranges::find(words_, text) - words_.begin();
  spend(index);
  if (index == std::ssize(words_)) {
    spend(text.size());
    words_.emplace_back(text);
  }
  return {Sort::word, static_cast<std::int32_t>(~index)};
}

std::string_view Scratch::text(Value word) const {
  if (!word.is(Sort::word)) return {};
  return word.index() < 0 ? words_[~word.index()] : world_[static_cast<Word>(word.index())];
}

Scratch::ListMaker::ListMaker(Scratch& scratch) : scratch_(scratch), index_(scratch.lists_used_) {
  scratch.spend(cost_of_list);
  if (index_ == scratch.lists_.size()) scratch.lists_.emplace_back();
  scratch.lists_[index_].clear();
  ++scratch.lists_used_;
}

Value Scratch::ListMaker::finish() const {
  return {Sort::list, scratch_.lists_[index_].empty() ? 0 : static_cast<std::int32_t>(~index_)};
}

Value Scratch::list(std::span<const Value> items) {
  ListMaker made(*this);
  for (const Value item : items) made.add(item);
  return made.finish();
}

bool Scratch::equal_items(Value a, Value b, int depth) const {
  check_depth(depth);
  return std::ranges::equal(items(a), items(b), [&](Value x, Value y) {
    return x.is(Sort::list) && y.is(Sort::list) ? equal_items(x, y, depth + 1) : equal(x, y);
  });
}

std::string Scratch::describe(Value value) const {
  switch (value.sort()) {
    case Sort::none: return "none";
    case Sort::flag: return value ? "true" : "false";
    case Sort::number: return std::to_string(value.index());
    case Sort::entity: return world_[value.entity()].id;
    case Sort::action: return world_[value.action()].name;
    case Sort::word: return fmt::format("'{}'", text(value));
    case Sort::list: return "a list";
    case Sort::record: return "a record";
    default: return "a text";
  }
}

Kept Scratch::keep(Value value) const {
  std::size_t room = most_items_kept;
  return keep(value, 0, room);
}

Kept Scratch::keep(Value value, int depth, std::size_t& room) const {
  check_depth(depth);
  const std::size_t size = 1 + text(value).size() / sizeof(Kept);
  if (size > room) throw Failure("the list is too long to keep");
  room -= size;
  if (!is_temporary(value)) return {.value = value};
  Kept kept{.value = {value.sort(), -1}, .word = std::string(text(value))};
  for (const Value item : items(value)) kept.items.push_back(keep(item, depth + 1, room));
  return kept;
}

Value Scratch::recall(const Kept& kept) {
  if (!is_temporary(kept.value)) return kept.value;
  if (kept.value.is(Sort::word)) return word(kept.word);
  ListMaker made(*this);
  for (const Kept& item : kept.items) made.add(recall(item));
  return made.finish();
}

}  // namespace twinlamp::native
