// Sizes and places on the screen, shared by both screen models.
#pragma once

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

struct Dimensions {
  static constexpr Byte endless = 255;

  Byte columns = 80;
  Byte rows = endless;

  bool operator==(const Dimensions&) const = default;
  void fields(auto& visit) { visit(columns, rows); }
};

/// As a story counts: from 1, in characters or, in version 6, in pixels.
struct Point {
  Word y = 1;
  Word x = 1;

  void fields(auto& visit) { visit(y, x); }
};

/// Window numbers that stand for something else.
inline constexpr int unsplit_all_windows = -1;
inline constexpr int all_windows = -2;
inline constexpr int current_window = -3;

}  // namespace twinlamp::zmachine
