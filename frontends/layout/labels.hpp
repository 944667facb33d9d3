// Placing the text of a whole screen that is in no text box: status lines, menus and captions.
//
// Pictures grow and shrink with the stage, but letters cannot. So text that stands together, such
// as the lines of a menu, is moved as one block to where its place has gone. For example, on a
// stage twice the size of the screen, "Score: 5" at the right edge stays at the right edge, and a
// menu whose corner was at column 10 of row 4 has it at column 20 of row 9, with its lines still
// together.
#pragma once

#include <optional>
#include <vector>

#include "twinlamp/frontends/layout/stage.hpp"

namespace twinlamp::frontends {

struct Labels {
  std::vector<PlacedCell> cells;  ///< Back to front.
  std::optional<Position> cursor;
};

/// `cursor` is the screen's, unless a text box has it.
Labels place_labels(const Screen& screen, std::optional<Position> cursor, const Stage& stage);

}  // namespace twinlamp::frontends
