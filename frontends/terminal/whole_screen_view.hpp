// Painting a cartridge that draws whole screens, as a version 6 story does, in a window of any
// size.
#pragma once

#include <string_view>

#include "twinlamp/frontends/layout/screen_pages.hpp"
#include "twinlamp/frontends/terminal/backdrop.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"

namespace twinlamp::frontends {

class WholeScreenView {
 public:
  WholeScreenView(Desk& desk, const Cartridge& cartridge)
      : desk_(desk), cartridge_(cartridge), backdrop_(desk.console(), cartridge) {}

  ScreenPages& pages() { return pages_; }

  /// Takes the cartridge's latest screen, to be shown in that part of the terminal.
  void show(const Screen& screen, Area area);
  /// The editor is null unless a line is being typed, and `ghost` is shown quietly after it.
  void paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost);
  /// For a story that waits for a key. Among pictures and menus a cursor would only distract, so it
  /// shows only in running text.
  void show_cursor_in_text(Canvas& canvas) const;

  /// A cell of the terminal as the cartridge counts it.
  Position in_grid(Position at) const;
  /// Shows the picture at that cell as large as the window allows, until a key is pressed.
  void magnify(Position at, const Painter& behind);

 private:
  Position in_window(Position on_stage) const;
  Look look_of(Style style, bool see_through, Position at) const;
  void paint_typing(Canvas& canvas, const LineEditor& editor, std::string_view ghost) const;

  Desk& desk_;
  const Cartridge& cartridge_;
  ScreenPages pages_;
  Backdrop backdrop_;
  Style typing_;
  bool cursor_is_in_text_ = false;
  Palette palette_{desk_.palette()};
};

}  // namespace twinlamp::frontends
