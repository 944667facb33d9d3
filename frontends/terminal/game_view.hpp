// Painting a game: the status bar, the story's grid and pictures, and the flowing text below.
#pragma once

#include <string>

#include "twinlamp/frontends/terminal/backdrop.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/pager.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp::frontends {

/// The part of the terminal that a cartridge is told it has: all but the footer.
ScreenSize game_size(ScreenSize terminal);

class GameView {
 public:
  GameView(Desk& desk, const Playthrough& game)
      : desk_(desk), game_(game), backdrop_(game.cartridge(), desk.console().has_colours()) {}

  Pager& pager() { return pager_; }

  /// Takes what is to be shown from now on, and works out whether the text is held at [MORE].
  void show(Screen screen);
  const Screen& screen() const { return screen_; }
  /// Whether there is room for the flowing text, and so for notices.
  bool shows_text() const { return text_area().rows > 0; }
  int page_rows() const;
  void scroll(int rows);
  /// A cell of the terminal as the story counts it.
  Position in_grid(Position at) const {
    return fitting_.to_story({at.column, at.row - grid_top()});
  }
  /// Shows the picture at that cell as large as the window allows, until a key is pressed.
  void magnify(Position at, const Painter& behind);

  /// All but the footer. The editor is null unless a line is being typed to the game, and `ghost`
  /// is shown quietly after the cursor.
  void paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost);

 private:
  int grid_top() const { return screen_.status_bar ? 1 : 0; }
  Area text_area() const;
  Flow flow(const LineEditor* editor = nullptr) const;
  void paint_status_bar(Canvas& canvas) const;
  void paint_grid(Canvas& canvas, Area area);
  void paint_cells(Canvas& canvas, const std::vector<Cell>& cells, int line) const;

  Desk& desk_;
  const Playthrough& game_;
  Screen screen_;
  Fitting fitting_;
  Pager pager_;
  Backdrop backdrop_;
};

}  // namespace twinlamp::frontends
