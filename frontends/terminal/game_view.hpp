// Painting a game: the status bar, the story's grid and the flowing text below, or else its whole
// screen.
#pragma once

#include <string>

#include "twinlamp/frontends/layout/column_fitting.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/game_area.hpp"
#include "twinlamp/frontends/terminal/pager.hpp"
#include "twinlamp/frontends/terminal/picture_pane.hpp"
#include "twinlamp/frontends/terminal/whole_screen_view.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp::frontends {

class GameView {
 public:
  GameView(Desk& desk, const Playthrough& game)
      : desk_(desk), game_(game), whole_(desk, game.cartridge()), pane_(desk, game) {}

  /// One pages the flowing text, and the other pages whole screens.
  Pager& pager() { return pager_; }
  ScreenPages& pages() { return whole_.pages(); }
  PicturePane& pane() { return pane_; }
  Hotspots& hotspots() { return hotspots_; }

  /// Takes what is to be shown from now on, and works out whether the text is held at [MORE].
  void show(Screen screen, FooterChoice footer);
  /// Whether the bottom row is left for the footer.
  bool has_footer() const { return has_footer_; }
  /// Leaves that row until the next `show`, for something that the footer must say.
  void make_room_for_footer();
  /// The blank columns on each side of what is shown.
  int margin() const { return room().left; }
  const Screen& screen() const { return screen_; }
  /// Whether there is room for the flowing text, and so for notices.
  bool shows_text() const { return text_area().rows > 0; }
  int page_rows() const;
  void scroll(int rows);
  /// A cell of the terminal as the story counts it.
  Position in_grid(Position at) const;
  /// Shows the picture at that cell as large as the window allows, until a key is pressed.
  void magnify(Position at, const Painter& behind);

  /// All but the footer. The editor is null unless a line is being typed to the game, and `ghost`
  /// is shown quietly after the cursor.
  void paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost);

 private:
  int grid_top() const { return (screen_.status_bar ? 1 : 0) + pane_.rows_above(); }
  int grid_end() const { return grid_top() + static_cast<int>(screen_.grid.size()); }
  /// The column of text, with any pane beside it left out.
  Area column() const;
  /// The part of the terminal that is painted. The other areas are counted from its corner.
  Area room() const;
  Area text_area() const;
  void lay_out();
  void paint_in_room(Canvas& canvas, const LineEditor* editor, std::string_view ghost);
  Flow flow(const LineEditor* editor = nullptr) const;
  void paint_status_bar(Canvas& canvas) const;
  void paint_grid(Canvas& canvas, Area area) const;
  void paint_cells(Canvas& canvas, const std::vector<Cell>& cells, int line) const;

  Desk& desk_;
  const Playthrough& game_;
  Screen screen_;
  bool has_footer_ = true;
  Area laid_out_for_;
  ColumnFitting fitting_;
  Pager pager_;
  WholeScreenView whole_;
  PicturePane pane_;
  Hotspots hotspots_;
};

}  // namespace twinlamp::frontends
