#include "twinlamp/session/interface/dice.hpp"

#include <vector>

#include <catch2/catch.hpp>

namespace twinlamp {
namespace {

std::vector<int> draws(Dice& dice, int range, int count) {
  std::vector<int> values;
  while (count-- > 0) values.push_back(dice.draw(range));
  return values;
}

TEST_CASE("a draw takes bits 16 to 30 of the next state") {
  Dice dice(1);
  CHECK(draws(dice, 32767, 3) == std::vector{347, 131, 10983});
}

TEST_CASE("a small predictable seed counts round and round") {
  Dice dice(1);
  dice.make_predictable(3);
  CHECK(draws(dice, 100, 5) == std::vector{1, 2, 3, 1, 2});
}

TEST_CASE("a large predictable seed becomes the state") {
  Dice dice(1);
  Dice expected(1000);
  dice.make_predictable(1000);
  CHECK(draws(dice, 100, 5) == draws(expected, 100, 5));
}

TEST_CASE("a reset goes back to the given seed, even 0") {
  Dice dice(0);
  const std::vector first = draws(dice, 100, 5);
  dice.make_predictable(3);
  dice.reset();
  CHECK(draws(dice, 100, 5) == first);
}

}  // namespace
}  // namespace twinlamp
