// A session's random numbers. They are the numbers that Frotz gives, so seeded scripts carry over,
// and both runtimes draw from them, so a port can match its original draw for draw.
#pragma once

#include <cstdint>
#include <optional>

namespace twinlamp {

struct Draw {
  int range = 0;
  int value = 0;
  bool operator==(const Draw&) const = default;
};

class Dice {
 public:
  struct State {
    std::uint32_t bits = 0;
    std::uint32_t cycle = 0;  ///< If not 0, draws count round this many values instead.
    std::uint32_t count = 0;
    std::uint32_t seed = 0;
    bool seeded = true;  ///< The seed was given, and not taken from entropy.
    bool operator==(const State&) const = default;
  };

  Dice() = default;
  /// An empty seed is taken from fresh entropy.
  explicit Dice(std::optional<std::uint32_t> seed);
  explicit Dice(const State& state) : state_(state) {}

  /// From 1 to `range`, which is positive.
  int draw(int range);

  /// Goes back to the seed if one was given, and otherwise to fresh entropy.
  void reset();

  /// What a story's `random -n` does: a small n counts round and round, and a large one is a seed.
  void make_predictable(std::uint32_t n);

  const State& state() const { return state_; }
  bool operator==(const Dice&) const = default;

 private:
  State state_;
};

}  // namespace twinlamp
