// The part of the window that shows a cartridge's whole screen, and how that screen is scaled to
// it.
#pragma once

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

/// A character of the cartridge's, in a cell of the stage.
struct PlacedCell {
  Position at;
  Cell cell;
  Position origin;  ///< The cell of the cartridge's screen that a click on it stands for.
};

struct Stage {
  /// The whole window, whatever its shape.
  static Stage filling(ScreenSize screen, ScreenSize window) { return {screen, window, {}}; }
  /// As large as it can be with its pictures in proportion, in the middle of the window. Text comes
  /// first, though: it is never made smaller than the screen just to keep that shape.
  static Stage in_proportion(ScreenSize screen, ScreenSize window, PixelSize cell);

  double across() const { return 1.0 * size.columns / screen.columns; }
  double down() const { return 1.0 * size.rows / screen.rows; }

  /// From the screen's virtual pixels to the stage's.
  Rectangle scaled(const Rectangle& area) const;
  /// The cell of the screen under a cell of the stage.
  Position on_screen(Position at) const;

  bool operator==(const Stage&) const = default;

  ScreenSize screen;  ///< The cartridge's.
  ScreenSize size;
  Position corner;  ///< In the window.
};

}  // namespace twinlamp::frontends
