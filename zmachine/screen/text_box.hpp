// A version 6 window's text, read back from the screen as paragraphs, so that a frontend can wrap
// it again to a width of its own. Reading it from the screen, and not from a record of what was
// printed, keeps it right whatever the story has done with the cursor or has erased.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "twinlamp/zmachine/screen/window.hpp"

namespace twinlamp::zmachine {

/// A picture that stands in the text and scrolls with it, such as a drop capital.
struct PictureInText {
  Address offset = 0;  ///< Of the first character on the line that is level with its top.
  Layer layer;
  Address text_beside = 0;  ///< How many cells from there on are level with it.

  void fields(auto& visit) { visit(offset, layer, text_beside); }
};

/// Only the line feeds that the story printed are in it, and not those made by wrapping.
struct RunningText {
  std::vector<Cell> cells;
  std::vector<PictureInText> pictures;  ///< In order.

  void fields(auto& visit) { visit(cells, pictures); }
};

struct TextBox {
  int window = 0;
  Area area;
  RunningText text;
  std::optional<std::size_t> cursor;  ///< An offset in the text.
  std::size_t unread = 0;  ///< How many cells at the end came since the last input or full page.

  /// Whether a layer of the screen is one of the pictures in the text.
  bool holds(const Layer& layer) const;
};

/// The latest text to have scrolled off the top of a window. A frontend that has more room than the
/// story's screen fills it with this.
class ScrolledText {
 public:
  /// Keeps what is about to leave the window, which is going to scroll up that far.
  void keep(const Canvas& canvas, int number, const Window& window, int pixels);
  /// Forgets it if the top of its window has been painted over.
  void note_painting(const Area& painted);
  /// What was kept, unless the window has since moved or changed its width.
  RunningText above(const Window& window) const;

  bool is_valid() const;
  void fields(auto& visit) { visit(top_row_, text_); }

 private:
  Area top_row_;  ///< Of the window when it last scrolled.
  RunningText text_;
};

/// Empty if the window shows no text that it has wrapped, or if the text is part of a design that
/// wrapping would spoil: over a picture, or among pictures that stand side by side.
std::optional<TextBox> read_text_box(const Canvas& canvas, int number, const Window& window,
                                     const ScrolledText& scrolled, bool has_cursor);

/// Works out the placings that format 1 did not store, for the flowing text in window 0.
void guess_placings(Canvas& canvas, const Window& main_window);

}  // namespace twinlamp::zmachine
