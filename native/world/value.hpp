// What properties, variables and expressions hold. A value is eight bytes, and whatever is larger
// is an index into a table.
#pragma once

#include <cstddef>
#include <cstdint>

namespace twinlamp::native {

// In each of these, 0 is none.
enum class EntityId : std::int32_t {};
enum class RoutineId : std::int32_t {};
enum class ActionId : std::int32_t {};
enum class EventId : std::int32_t {};
/// A string in the world's `WordTable`. The names of properties come first in that table, so a
/// property's word is also its column in each entity's row of cells.
enum class Word : std::int32_t {};

enum class RuleId : std::int32_t {};
/// One value's place in a game's state.
enum class Cell : std::uint32_t {};

template <class Id>
constexpr std::size_t index_of(Id id) {
  return static_cast<std::size_t>(id);
}

template <class Id>
constexpr bool exists(Id id) {
  return id != Id{};
}

/// The type of a value.
enum class Sort : std::uint8_t {
  none,
  flag,
  number,
  entity,
  action,
  word,     ///< A negative index is a string that was made in this turn.
  list,     ///< A negative index is a list that was made in this turn.
  record,   ///< A constant mapping.
  routine,  ///< A text or steps, which run when they are printed.
  formula,  ///< A routine that runs when it is read. Rules see only its result.
  kept,     ///< A word or list that outlives its turn, which the state holds beside the cell.
};

class Value {
 public:
  constexpr Value() = default;
  constexpr Value(Sort sort, std::int32_t index)
      : tag_(static_cast<std::uint32_t>(sort)), index_(index) {}
  constexpr Value(EntityId id) : Value(exists(id) ? Sort::entity : Sort::none, raw(id)) {}
  constexpr Value(ActionId id) : Value(exists(id) ? Sort::action : Sort::none, raw(id)) {}
  constexpr Value(RoutineId id) : Value(exists(id) ? Sort::routine : Sort::none, raw(id)) {}
  constexpr Value(Word word) : Value(Sort::word, raw(word)) {}
  static constexpr Value flag(bool set) { return {Sort::flag, set ? 1 : 0}; }
  static constexpr Value number(std::int32_t number) { return {Sort::number, number}; }

  constexpr Sort sort() const { return static_cast<Sort>(tag_ & 0xFF); }
  constexpr bool is(Sort sort) const { return this->sort() == sort; }
  constexpr std::int32_t index() const { return index_; }

  /// Whether rules count it as true. Index 0 is none, false, zero, the empty word and the empty
  /// list.
  constexpr explicit operator bool() const { return index_ != 0; }

  // Each gives none, or 0, for a value of another sort.
  constexpr EntityId entity() const { return as<EntityId>(Sort::entity); }
  constexpr ActionId action() const { return as<ActionId>(Sort::action); }
  constexpr std::int32_t as_number() const { return as<std::int32_t>(Sort::number); }

  /// The entity whose property this came from. Many things may share their kind's description, "It
  /// weighs {self.weight}."; the owner says which of them `self` is when that text is printed.
  constexpr EntityId owner() const { return static_cast<EntityId>(tag_ >> 8); }
  constexpr Value owned_by(EntityId entity) const {
    Value owned = *this;
    if (sort() >= Sort::list && !exists(owner())) owned.tag_ |= raw(entity) << 8;
    return owned;
  }

  /// Whether the two are the very same. Rules compare more loosely, with `Scratch::equal`.
  constexpr bool operator==(const Value&) const = default;

 private:
  template <class Id>
  static constexpr std::int32_t raw(Id id) {
    return static_cast<std::int32_t>(id);
  }
  template <class Id>
  constexpr Id as(Sort sort) const {
    return static_cast<Id>(is(sort) ? index_ : 0);
  }

  std::uint32_t tag_ = 0;  ///< The sort, with the owner above it.
  std::int32_t index_ = 0;
};

}  // namespace twinlamp::native
