// The screen of every version but 6 (8.6 and 8.7): a grid of characters above a lower window whose
// text flows straight to the output.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/zmachine/screen/geometry.hpp"
#include "twinlamp/zmachine/screen/output.hpp"

namespace twinlamp::zmachine {

class SplitScreen {
 public:
  SplitScreen() = default;
  SplitScreen(Dimensions size, bool version3) : size_(size), version3_(version3) {}

  Dimensions size() const { return size_; }
  /// The upper window's rows, and any below it that hold text which the player has yet to see.
  const std::vector<Cell>& cells() const { return cells_; }
  int height() const { return height_; }
  /// The colours that the lower window was last erased to.
  const Style& page() const { return page_; }
  bool in_upper_window() const { return upper_; }

  // What both screen models offer. Window numbers are those that the story gave.

  static bool has_window(int window) { return window == 0 || window == 1; }
  Pen& pen(int /*window*/) { return pen_; }
  const Pen& pen() const { return pen_; }
  bool is_transcribed() const { return !upper_; }
  Point cursor(const Output& output) const;

  void print(std::string_view text, bool fixed_pitch, Output& output) {
    if (!upper_) return output.write(text, pen_, fixed_pitch);
    text.size() == 1 ? put_upper(static_cast<Byte>(text[0])) : write_upper(text);
  }
  /// Shows a line that was typed, in place of the `preloaded` characters before the cursor.
  void echo(std::string_view text, int preloaded, Output& output);
  /// The player has seen the screen and answered.
  void note_input() {
    if (std::exchange(unseen_rows_, 0) > height_) fit_rows();
  }

  void split(int rows);
  void select(int window);
  void erase(int window, Output& output);
  void erase_line(int how);
  void move_cursor(int row, int column, int window, Output& output);
  void resize(Dimensions size);

  bool is_valid() const;
  void fields(auto& visit) {
    visit(size_, version3_, pen_, upper_, height_, unseen_rows_, cursor_, cells_);
    visit.since(2, page_, Style{0, pen_.style.foreground, pen_.style.background});
  }

 private:
  void write_upper(std::string_view text);
  /// A status line is drawn at every turn, so the usual case is inline. A row that is unseen has
  /// its cells already.
  void put_upper(char32_t character) {
    const bool is_usual = character != '\n' && pen_.font == Pen::normal && !version3_ &&
                          cursor_.y <= unseen_rows_ && cursor_.x <= size_.columns;
    if (!is_usual) return put_upper_in_any_case(character);
    Cell& cell = cells_[(cursor_.y - 1) * size_.columns + cursor_.x++ - 1];
    cell.character = static_cast<char16_t>(character);
    cell.style = pen_.style;
    cell.flowing = false;
  }
  void put_upper_in_any_case(char32_t character);
  void blank(int first_cell, int end_cell);
  void fit_rows();

  Dimensions size_;
  bool version3_ = false;
  Pen pen_;
  Style page_;
  bool upper_ = false;
  Byte height_ = 0;
  /// How far down the grid has been written since the last input. To show a quotation, a story
  /// makes the upper window 8 rows high, say, prints in it, and at once shrinks it to 1. It counts
  /// on the text to stay, so those 8 rows are kept until the player has answered.
  Byte unseen_rows_ = 0;
  Point cursor_;  ///< The upper window's.
  std::vector<Cell> cells_;
};

}  // namespace twinlamp::zmachine
