// Fitting a story's grid into a smaller window. Rows and columns that hold text keep their
// size, and those that hold only pictures or nothing are squeezed.
#pragma once

#include <vector>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

/// Where each of the story's rows, or each of its columns, falls in the window.
class Axis {
 public:
  Axis() = default;
  /// If even the text cannot fit, the line `keep` stays in sight.
  Axis(const std::vector<bool>& has_text, int room, int keep);

  /// Both count cells, and parts of one.
  double to_window(double place) const;
  int to_window(int line) const;
  /// The story's line that shows in this line of the window.
  int to_story(int line) const;

  bool operator==(const Axis&) const = default;

 private:
  std::vector<double> edges_;  ///< One more than the lines. Empty if they all fit as they are.
};

struct Fitting {
  Fitting() = default;
  Fitting(const Screen& screen, ScreenSize window);

  Position to_window(Position at) const {
    return {across.to_window(at.column), down.to_window(at.row)};
  }
  Position to_story(Position at) const {
    return {across.to_story(at.column), down.to_story(at.row)};
  }
  bool operator==(const Fitting&) const = default;

  Axis across;
  Axis down;
};

}  // namespace twinlamp::frontends
