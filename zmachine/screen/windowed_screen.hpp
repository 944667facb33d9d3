// The screen of version 6 (8.8): eight windows over one canvas. It wraps and scrolls text itself,
// since stories read the cursor back, and it copies running text to the output as well.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "twinlamp/zmachine/screen/geometry.hpp"
#include "twinlamp/zmachine/screen/output.hpp"
#include "twinlamp/zmachine/screen/text_box.hpp"
#include "twinlamp/zmachine/screen/window.hpp"

namespace twinlamp::zmachine {

/// A newline interrupt that has come due, and the text that waits for it to return.
struct HeldText {
  Word routine = 0;
  std::vector<Cell> text;
  bool starts_with_line_feed = false;  ///< One that has been counted and is yet to be made.

  void fields(auto& visit) { visit(routine, text, starts_with_line_feed); }
};

class WindowedScreen {
 public:
  struct Manner {
    bool pages = false;  ///< Report `PageFilled`, and keep text that scrolls away.
    bool late_newline_interrupt = false;
  };

  WindowedScreen() = default;
  WindowedScreen(Dimensions size, Manner manner);

  const Canvas& canvas() const { return canvas_; }
  Window& window(int number);
  const Window& current() const { return windows_[current_]; }

  // What both screen models offer. Window numbers are those that the story gave.

  const std::vector<Cell>& cells() const { return canvas_.cells(); }
  Dimensions size() const {
    return {static_cast<Byte>(canvas_.columns()), static_cast<Byte>(canvas_.rows())};
  }
  static bool has_window(int number) {
    return number == current_window || (number >= 0 && number < 8);
  }
  Pen& pen(int number) { return window(number).pen; }
  const Pen& pen() const { return current().pen; }
  bool is_transcribed() const { return current().has(Window::transcribed); }
  Point cursor(const Output& /*output*/) const {
    return {word(current().cursor_y), word(current().cursor_x)};
  }

  void echo(std::string_view text, int preloaded, Output& output);
  void note_input();

  void split(int pixels);
  void select(int number);
  void erase(int number, Output& output);
  void erase_line(int how);
  void move_cursor(int y, int x, int number, Output& output);
  void resize(Dimensions size);

  // Version 6 alone.

  void set_pages(bool pages) { manner_.pages = pages; }
  std::vector<TextBox> text_boxes() const;

  void print(std::string_view text, Output& output);
  bool is_at_line_start() const;
  /// Removes up to that many characters before the cursor, on its line.
  void take_back(std::size_t count);
  /// Either colour may be `under_cursor`.
  void set_colours(int number, Colour foreground, Colour background, const PictureSampler& sampler);
  void scroll(int number, int pixels);
  /// Where a picture of that size would go. A coordinate of 0 is the cursor's.
  Layer place(Point at, int width, int height) const;
  /// The pictures whose palettes make up the one that adaptive pictures take, oldest first.
  std::vector<Word>& palettes() { return palettes_; }
  void draw(Layer layer, const PictureSampler& sampler);
  void erase(const Layer& picture) { fill(picture.area & picture.clip, pen().style.background); }

  void confine_mouse(int number) {
    mouse_window_ = static_cast<std::int16_t>(number == current_window ? current_ : number);
  }
  bool accepts_click(Point at) const;

  bool interrupt_is_due() const { return held_.routine != 0; }
  HeldText take_held_text();
  void resume(const HeldText& held, Output& output);

  bool is_valid() const;
  void fields(auto& visit) {
    visit(manner_.pages, manner_.late_newline_interrupt, canvas_, windows_, current_,
          mouse_window_);
    if (visit.version >= 2) return visit(palettes_, scrolled_, last_word_, held_);
    Word palette = 0;
    visit(palette, last_word_, held_);
    if (palette != 0) palettes_ = {palette};
    if (canvas_.is_valid()) guess_placings(canvas_, windows_[0]);
  }

 private:
  bool is_flowing(int number) const;
  void lay_out(std::string_view text, Output& output);
  void lay_out(const Cell& cell, Output& output);
  void wrap_before(const Cell& cell, Output& output);
  void new_line(Output& output);
  void feed_line(Output& output);
  void fill(const Area& area, Colour colour);
  void scroll_window(int number, int pixels);
  void wrap_again(const TextBox& box);

  Manner manner_;
  Canvas canvas_;
  std::array<Window, 8> windows_{};
  Byte current_ = 0;
  std::int16_t mouse_window_ = -1;
  std::vector<Word> palettes_;
  std::array<ScrolledText, 8> scrolled_{};  ///< By window.
  /// What has been drawn since the last space. It moves down if the line overflows, so that no text
  /// need wait in a buffer and the cursor is always right.
  std::vector<Cell> last_word_;
  HeldText held_;
};

}  // namespace twinlamp::zmachine
