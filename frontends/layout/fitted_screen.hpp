// A cartridge's whole screen, fitted to a stage of any size. Its pictures and colours are scaled,
// its text boxes are wrapped again, and the rest of its text is moved to match. The cartridge knows
// nothing of this, so the result depends only on the screen and the window.
#pragma once

#include <optional>
#include <vector>

#include "twinlamp/frontends/layout/stage.hpp"

namespace twinlamp::frontends {

struct FittedScreen {
  /// The cell of the cartridge's screen that a click on a cell of the stage stands for.
  Position origin_of(Position at) const;

  Stage stage;
  std::vector<Layer> layers;      ///< In the stage's virtual pixels.
  std::vector<PlacedCell> cells;  ///< Back to front.
  std::optional<Position> cursor;
  int columns_to_type = 0;  ///< From the cursor on.
  /// If a box has unread text below what shows, how many rows a page of that box has. Otherwise 0.
  int page_rows = 0;
};

/// A box shows its unread text from the start, less the `rows_read`, or else the end of its text.
FittedScreen fit_screen(const Screen& screen, const Stage& stage, int rows_read = 0);

}  // namespace twinlamp::frontends
