// A position as the solver sees it: the facts that can matter to what happens next, and a guess at
// how far the game has got.
#pragma once

#include <cstdint>
#include <vector>

#include "twinlamp/native/state/state.hpp"

namespace twinlamp::solving {

inline std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t product = (a ^ (a >> 29) ^ (b * 0x9E3779B97F4A7C15)) * 0xBF58476D1CE4E5B9;
  return product ^ (product >> 32);
}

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

/// What has been achieved: points scored, rooms seen, things held or lost, and flags set.
struct Stage {
  int progress = 0;  ///< A guess at how near the end that is.
  std::uint64_t hash = 0;
};

class Facts {
 public:
  /// The world must outlive this.
  explicit Facts(const native::World& world);

  /// How the position differs from the start, in order, leaving out mere bookkeeping, such as the
  /// count of moves, unless the author's rules read it.
  void list(const native::Changes& changes, std::vector<Fact>& facts) const;
  Key key(const native::Changes& changes) const;

  /// Whether it is of a sort that often cannot be undone: a thing used up or given away, a flag of
  /// the author's, or where the player is.
  bool may_last(const Fact& fact, const native::State& state) const;

  Stage stage(const native::Changes& changes) const;

 private:
  struct Meaning {
    bool matters = true;
    int worth = 0;
  };

  const Meaning& meaning_of(native::Cell cell) const;
  int worth_of(const native::Change& change) const;
  std::uint64_t hash_of(const native::Change& change, const native::Changes& changes) const;

  const native::World* world_;
  std::vector<Meaning> properties_;
  std::vector<Meaning> variables_;
  std::vector<native::Cell> wanderers_;  ///< The cells that say where they are.
};

}  // namespace twinlamp::solving
