// Cutting the text of a whole screen that is in no text box into pieces that can be moved.
#pragma once

#include <optional>
#include <vector>

#include "twinlamp/frontends/layout/scenery.hpp"
#include "twinlamp/frontends/layout/stage.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

/// Cells that stay side by side. Until they are placed, `at` is the same as `origin`.
struct Piece {
  std::vector<PlacedCell> cells;
  /// A long stripe of colour behind text, such as a status line. It stretches with the stage.
  bool is_bar = false;
  Position wanted;  ///< Where on the stage it would best start.

  int row() const { return cells.front().origin.row; }
  int left() const { return cells.front().origin.column; }
  int right() const { return cells.back().origin.column + 1; }
  /// How far from its cells the cartridge really put it, in parts of a cell.
  double offset_x() const { return 1.0 * cells.front().cell.offset_x / cell_width; }
  double offset_y() const { return 1.0 * cells.front().cell.offset_y / cell_height; }
  int width() const {
    int total = 0;
    for (const PlacedCell& each : cells) total += columns_of(each.cell.character);
    return total;
  }
};

/// A long upright line that is made of solid blanks. It stretches with the stage.
struct Divider {
  PlacedCell top;
  int rows = 0;

  int bottom() const { return top.origin.row + rows; }
};

/// Row by row, from the left. The cursor's cell is in a piece even if it is blank.
std::vector<Piece> find_pieces(const Screen& screen, const Scenery& scenery,
                               std::optional<Position> cursor);

/// Removes the pieces that make up any divider that is over half as tall as the screen.
std::vector<Divider> take_dividers(std::vector<Piece>& pieces, ScreenSize screen);

}  // namespace twinlamp::frontends
