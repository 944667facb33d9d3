#include "twinlamp/session/interface/dice.hpp"

#include <cerrno>
#include <system_error>

#include <unistd.h>

namespace twinlamp {
namespace {

// Making a `std::random_device` asks what the processor can do, which is slow in a virtual machine.
std::uint32_t fresh_entropy() {
  std::uint32_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0)
    throw std::system_error(errno, std::generic_category(), "no random numbers");
  return bits;
}

}  // namespace

Dice::Dice(std::optional<std::uint32_t> seed)
    : state_{.seed = seed.value_or(0), .seeded = seed.has_value()} {
  reset();
}

int Dice::draw(int range) {
  std::uint32_t bits = state_.count;
  if (state_.cycle != 0) {
    state_.count = (state_.count + 1) % state_.cycle;
  } else {
    state_.bits = state_.bits * 0x015A4E35U + 1;
    bits = (state_.bits >> 16) & 0x7FFF;
  }
  return static_cast<int>(bits % static_cast<std::uint32_t>(range)) + 1;
}

void Dice::reset() {
  if (!state_.seeded) state_.seed = fresh_entropy();
  state_.bits = state_.seed;
  state_.cycle = state_.count = 0;
}

void Dice::make_predictable(std::uint32_t n) {
  constexpr std::uint32_t smallest_seed = 1000;
  state_.count = 0;
  state_.cycle = n < smallest_seed ? n : 0;
  if (n >= smallest_seed) state_.bits = n;
}

}  // namespace twinlamp
