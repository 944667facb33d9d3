// Searches know positions and replies by 64-bit hashes. Two that collided would cost a search a
// command or a way to win, and could never give a false proof, since proofs do not use them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace twinlamp {

inline std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t product =
      (a ^ (a >> 29) ^ ((b + 1) * 0x9E3779B97F4A7C15)) * 0xBF58476D1CE4E5B9;
  return product ^ (product >> 32);
}

/// A set in one flat table. The solver looks up millions of hashes a second, for which
/// `std::unordered_set` is several times too slow.
class HashSet {
 public:
  bool contains(std::uint64_t hash) const { return slots_[slot_of(hash | 1)] != 0; }

  /// Returns whether it is new.
  bool insert(std::uint64_t hash) {
    if (std::exchange(slots_[slot_of(hash | 1)], hash | 1) != 0) return false;
    if (++size_ * 2 > slots_.size()) {
      const auto old = std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * 4));
      for (const std::uint64_t held : old) slots_[slot_of(held)] = held;
    }
    return true;
  }

 private:
  std::size_t slot_of(std::uint64_t hash) const {
    std::size_t slot = (hash >> 1) & (slots_.size() - 1);
    while (slots_[slot] != 0 && slots_[slot] != hash) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);  ///< 0 is an empty one.
  std::size_t size_ = 0;
};

}  // namespace twinlamp
