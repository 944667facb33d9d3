// What lies behind each cell of a whole screen, as far as the placing of its labels is concerned.
#pragma once

#include <vector>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

class Scenery {
 public:
  /// The screen must outlive this.
  explicit Scenery(const Screen& screen);

  /// Whether the cell is on a plain fill of that colour.
  bool is_filled_with(Position at, const Colour& colour) const;
  /// Whether the cells from `from`, up to but not including `to`, are clear of text boxes, and are
  /// not on or next to anything drawn. Labels there have nothing to keep in line with but each
  /// other.
  bool is_open(Position from, Position to) const;
  /// Whether most of the row, and no other row, is filled with a colour. Such a stripe grows
  /// thicker with the stage, so the text on it must move apart from the text next to it.
  bool has_stripe(int row) const;
  /// Whether a text box starts on that row.
  bool starts_box(int row) const;

 private:
  const Screen& screen_;
  ScreenSize size_;
  std::vector<const Layer*> layers_;  ///< The top one at the middle of each cell, or null.
  std::vector<bool> taken_;           ///< For each cell, whether it is not open.
};

}  // namespace twinlamp::frontends
