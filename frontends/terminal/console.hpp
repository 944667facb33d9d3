// The terminal itself, through ncurses, which only this and its key reader see. While there are
// pixels on the screen, a `PixelWriter` draws in its place. The terminal is put back as it was
// found when this is destroyed.
#pragma once

#include <deque>
#include <optional>

#include "twinlamp/frontends/playing/signals.hpp"
#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/frontends/terminal/key_reader.hpp"
#include "twinlamp/frontends/terminal/pixel_writer.hpp"

struct screen;

namespace twinlamp::frontends {

/// Thrown by any wait once the terminal has gone or the program is told to stop, so that each
/// screen and game on the way out closes as it usually does.
struct HangUp {};

class Console {
 public:
  /// Whether standard input and output are a terminal that can move its cursor.
  static bool is_available();

  Console(bool mouse, PictureMode pictures);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  ScreenSize size() const;
  bool has_colours() const { return colours_; }

  /// Loads libchafa and asks the terminal what it can do, unless that has been done. Throws
  /// `BadInput` if the library is missing.
  void prepare_for_pictures();
  /// Until then, its mode is `none`. It can change, if the font does or the answers come late.
  PictureOutput picture_output() const;

  void present(const Canvas& canvas);
  void bleep();

  /// A negative time is for ever. Ctrl-L and Ctrl-Z are dealt with here, and ask for a redraw.
  Stroke wait(int timeout_ms = -1, FileWatch* watch = nullptr, int speaker = -1, int sync = -1);
  /// Whether this key has been pressed. If so it is taken, with all before it; if not, what has
  /// been typed is kept for `wait`.
  bool take_if_pressed(Key key);
  /// It waits that long for something to be.
  bool has_typed_ahead(int timeout_ms = 0);

 private:
  void set_modes(bool on);
  void suspend();
  void heed_signals();
  void read_keys();
  void present_text(const Canvas& canvas);
  void present_pixels(const Canvas& canvas);
  void erase_pixels();
  /// Empty for the terminal's own.
  void colour_cursor(const Colour& colour);
  void start_afresh();
  void present_row(const Canvas& canvas, int row) const;
  int pair_for(const Look& look) const;

  Signals signals_;
  ::screen* screen_ = nullptr;
  bool colours_ = false;
  bool mouse_;
  PictureMode pictures_;
  std::optional<TerminalAnswers> answers_;   ///< Empty until the terminal has been asked.
  std::optional<PixelWriter> pixel_writer_;  ///< Empty unless there are pixels on the screen.
  KeyReader keys_;
  Canvas shown_;
  Colour cursor_colour_;
  std::deque<Stroke> strokes_;
};

}  // namespace twinlamp::frontends
