// Sets of values, for a proof that must allow for everything that a cell or expression could be.
// Every operation may give a larger set than the truth, and never a smaller one.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/native/state/state.hpp"

namespace twinlamp::proof {

using native::Sort;
using native::Value;

/// The proof cannot go on. The message completes the sentence "There is no proof, because ...".
class NoProof : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A member of a set is called a case. It is an ordinary value, a list from `Sets::list`, or one of
// these three. They borrow the sort `kept`, which rules never see.
inline constexpr Value any_number{Sort::kept, 1};
inline constexpr Value any_word{Sort::kept, 2};
inline constexpr Value unlisted_word{Sort::kept, 3};  ///< Any that the world's files do not hold.

/// A set of cases. A lone case stands for itself, and a larger set is an index into `Sets`.
class Possible {
 public:
  static constexpr std::int32_t first_set = 4;

  /// The empty set, which is the value of whatever cannot happen.
  constexpr Possible() = default;
  constexpr Possible(Value one) : held_(one) {}

  bool is_empty() const { return *this == Possible{}; }
  bool is_one_case() const {
    return !held_.is(Sort::kept) || (held_.index() > 0 && held_.index() < first_set);
  }
  bool operator==(const Possible&) const = default;

 private:
  friend class Sets;
  Value held_{Sort::kept, 0};
};

inline constexpr Possible none{Value{}};

/// Which ways a condition could come out.
struct Truth {
  bool yes = false;
  bool no = false;

  static Truth exactly(bool holds) { return {holds, !holds}; }
  void add(Truth other) { *this = {yes || other.yes, no || other.no}; }
};

inline constexpr Truth either{true, true};

struct PossibleList {
  struct Item {
    Possible value;
    bool certain = true;  ///< Otherwise the list may lack it.
  };
  /// How little is known: the order; only that each item comes at most once; not even that.
  enum class Shape : std::uint8_t { ordered, unordered, repeating };

  std::vector<Item> items;
  Shape shape = Shape::ordered;
};

/// Holds each set and list once, so that they are copied and compared as cheaply as values.
class Sets {
 public:
  explicit Sets(const native::World& world);

  /// The span may point into `set` itself.
  std::span<const Value> cases(const Possible& set) const;
  /// The union. So that loops come to an end, many numbers become `any_number`, and two lists
  /// become one that repeats the items of both.
  Possible join(Possible a, Possible b);
  bool includes(Possible all, Possible some) { return join(all, some) == all; }

  Possible flags(Truth truth) const;
  Truth truth_of(Possible set) const;
  /// The cases that could count as true, or as false.
  Possible part_that_is(bool wanted, Possible set);
  Truth equal(Possible a, Possible b) const;

  Value list(const PossibleList& list);
  /// A list of any length, of those values.
  Value list_of_any(Possible items);
  /// Empty for a case that is no list.
  const PossibleList& items(Value list);
  Possible any_item(Value list);

  /// What a cell holds once the value is stored there. Lists keep only what their items could be.
  Possible stored(Possible set);
  Possible stored(const native::Kept& kept);

 private:
  Possible unite(Possible a, Possible b);
  Possible set_of(std::vector<Value> cases);
  Truth truth_of_case(Value one) const;
  Truth equal_cases(Value a, Value b) const;

  struct MadeList {
    PossibleList list;
    int depth = 0;
  };
  struct PairHash {
    std::size_t operator()(const std::pair<std::uint64_t, std::uint64_t>& pair) const {
      return (pair.first * 0x9E3779B97F4A7C15 >> 7) + pair.second * 0xBF58476D1CE4E5B9;
    }
  };

  const native::World* world_;
  std::deque<std::vector<Value>> sets_;
  std::deque<MadeList> lists_;
  std::unordered_map<std::string, Value> known_;  ///< Sets and lists, by their bytes.
  std::unordered_map<std::uint64_t, PossibleList> constant_lists_;
  std::unordered_map<std::pair<std::uint64_t, std::uint64_t>, Possible, PairHash> unions_;
  Possible both_flags_;
};

/// The sort of the values that a case stands for.
Sort sort_of_case(Value one);
/// Whether the case stands for just one value.
inline bool is_exact(Value one) {
  return !one.is(Sort::kept) && !(one.is(Sort::list) && one.index() < 0);
}
/// As `Value::owned_by`, for any case.
inline Value owned(Value one, native::EntityId owner) {
  return is_exact(one) ? one.owned_by(owner) : one;
}

}  // namespace twinlamp::proof
