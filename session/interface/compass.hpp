// The directions that a map knows, and the grid that it is laid out on.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace twinlamp {

/// A square of the grid, or the step from one to another. North is up, where y is less.
struct Square {
  int x = 0;
  int y = 0;
  auto operator<=>(const Square&) const = default;
  Square operator+(Square other) const { return {x + other.x, y + other.y}; }
  Square operator-(Square other) const { return {x - other.x, y - other.y}; }
};

struct Direction {
  std::string_view name;
  std::string_view abbreviation;
  Square step;
  bool level = true;  ///< A point of the compass. For the others, `step` is only a preference.
};

inline constexpr std::array<Direction, 12> directions{{
    {"north", "n", {0, -1}},
    {"south", "s", {0, 1}},
    {"east", "e", {1, 0}},
    {"west", "w", {-1, 0}},
    {"northeast", "ne", {1, -1}},
    {"southwest", "sw", {-1, 1}},
    {"northwest", "nw", {-1, -1}},
    {"southeast", "se", {1, 1}},
    {"up", "u", {0, -1}, false},
    {"down", "d", {0, 1}, false},
    {"in", "in", {1, 0}, false},
    {"out", "out", {-1, 0}, false},
}};

inline const Direction* find_direction(std::string_view word) {
  const auto found = std::ranges::find_if(directions, [word](const Direction& direction) {
    return direction.name == word || direction.abbreviation == word;
  });
  return found == directions.end() ? nullptr : &*found;
}

/// The unit step along a row, column or diagonal that covers `offset`, or no step if none does.
inline Square straight_step(Square offset) {
  const bool straight =
      offset.x == 0 || offset.y == 0 || offset.x == offset.y || offset.x == -offset.y;
  if (!straight) return {};
  return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

}  // namespace twinlamp
