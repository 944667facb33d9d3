// Holds the words and lists that rules make as they run, until the reply is finished.
//
// A `Value` is too small to hold a word or a list, so it holds an index. An index from 0 up is into
// the world's constant tables, and a negative one is into this class's: -1 is the first that was
// made, -2 the second. `text` and `items` read both sorts, so callers need not tell them apart.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/failure.hpp"
#include "twinlamp/native/state/state.hpp"

namespace twinlamp::native {

class Scratch {
 public:
  explicit Scratch(const World& world) : world_(world) {}

  void clear();

  Value word(std::string_view text);
  /// Empty for anything but a word.
  std::string_view text(Value word) const;

  /// Empty for anything but a list. The items stay where they are until `clear`.
  std::span<const Value> items(Value list) const {
    if (!list.is(Sort::list)) return {};
    return list.index() < 0 ? lists_[~list.index()] : world_.lists[list.index()];
  }

  /// A list that is being made. Several may be under way at once.
  class ListMaker {
   public:
    explicit ListMaker(Scratch& scratch);
    void add(Value item) {
      scratch_.spend(1);
      scratch_.lists_[index_].push_back(item);
    }
    Value finish() const;

   private:
    Scratch& scratch_;
    std::size_t index_;
  };

  Value list(std::span<const Value> items);

  /// What `==` means in rules: lists are compared by their items, and `none`, `false`, 0 and the
  /// empty list are all equal.
  bool equal(Value a, Value b) const {
    if (a.index() == b.index()) return a.sort() == b.sort() || !a;
    return a.is(Sort::list) && b.is(Sort::list) && equal_items(a, b, 0);
  }

  /// A value as the message of a failure shows it.
  std::string describe(Value value) const;

  /// Whether the value points into this class, and so means nothing after `clear`.
  static bool is_temporary(Value value) {
    return value.index() < 0 && (value.is(Sort::word) || value.is(Sort::list));
  }
  /// A full copy of a temporary value, which the state can hold from turn to turn.
  Kept keep(Value value) const;
  /// The reverse of `keep`.
  Value recall(const Kept& kept);

 private:
  bool equal_items(Value a, Value b, int depth) const;
  Kept keep(Value value, int depth, std::size_t& room) const;
  void spend(std::size_t count) {
    constexpr std::size_t most_items_in_turn = 4'000'000;
    spent_ += count;
    if (spent_ > most_items_in_turn) overspend();
  }
  [[noreturn]] static void overspend();

  const World& world_;
  std::deque<std::string> words_;
  std::vector<std::vector<Value>> lists_;  ///< Those past `lists_used_` are kept for their memory.
  std::size_t lists_used_ = 0;
  std::size_t spent_ = 0;
};

}  // namespace twinlamp::native
