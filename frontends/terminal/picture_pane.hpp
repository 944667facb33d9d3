// The pane of a game that has illustrations. It shows the picture, and lists the exits, things and
// commands that can be clicked. It stands beside the text in a wide window, and above it otherwise.
#pragma once

#include <optional>

#include "twinlamp/frontends/terminal/backdrop.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/hotspots.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp::frontends {

class PicturePane {
 public:
  PicturePane(Desk& desk, const Playthrough& game) : desk_(desk), game_(game) { reload(); }

  /// Call this when the game has a new cartridge.
  void reload();

  // What the pane takes from the text, with a gap. Both are 0 if there is no pane.
  int columns_beside() const;
  int rows_above() const;
  bool is_shown() const { return columns_beside() + rows_above() != 0; }

  /// `text` is the column that has the status bar and the text.
  void paint(Canvas& canvas, Area text, const std::optional<Illustration>& picture,
             Hotspots& hotspots);
  /// If the picture is at that cell, shows it as large as the window allows until a key is pressed.
  bool magnify(Position at, const Painter& behind);

 private:
  /// The largest size within `most` that has the picture's proportions, or nothing.
  std::optional<ScreenSize> fitted(const Illustration& picture, ScreenSize most);
  void draw(Canvas& canvas, Backdrop& backdrop, Area area, const Illustration& picture) const;

  Desk& desk_;
  const Playthrough& game_;
  std::optional<Backdrop> backdrop_;  ///< Empty unless there are pictures, and a way to draw them.
  Illustration painted_;
  Area painted_area_;
};

}  // namespace twinlamp::frontends
