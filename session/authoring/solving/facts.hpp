// A position as the search sees it: the facts that are likely to matter to what happens next, and
// a guess at how far the game has got. A fact is a cell that differs from the start, with its
// value.
#pragma once

#include <cstdint>
#include <vector>

#include "twinlamp/native/state/state.hpp"
#include "twinlamp/session/authoring/solving/goals/goals.hpp"
#include "twinlamp/session/cartridges/world_study/hashes.hpp"

namespace twinlamp::solving {

struct Fact {
  native::Cell cell{};
  std::uint64_t hash = 0;  ///< Of the cell and its value.
  auto operator<=>(const Fact&) const = default;
};

/// Each is the same for two positions that have the same facts.
struct Key {
  std::uint64_t whole = 0;
  std::uint64_t settled = 0;  ///< Leaves out where the wandering characters are.
};

class Facts {
 public:
  /// The world must outlive this.
  Facts(const native::World& world, const Goals& goals);

  /// Bookkeeping, such as the count of moves, does not matter unless a goal's condition reads it.
  bool matters(native::Cell cell) const { return cells_[index_of(cell)].matters; }

  /// In order.
  std::vector<Fact> list(const native::Changes& changes) const;
  /// Leaves out the facts about one entity, if that is given.
  Key key(const native::Changes& changes, native::EntityId but_for = {}) const;

  /// Adds up the points scored, the rooms seen, the things held and the flags set.
  int progress(const native::Changes& changes) const;

 private:
  struct Meaning {
    bool matters = true;
    bool wanders = false;
    bool is_parent = false;
    bool is_played = false;  ///< It is the parent of someone whom the player can be.
    std::int8_t worth = 0;   ///< Of a flag there having changed.
  };

  void weigh_properties(const Goals& goals);
  void weigh_variables(const Goals& goals);

  const native::World* world_;
  std::vector<Meaning> cells_;
  int most_points_;
};

}  // namespace twinlamp::solving
