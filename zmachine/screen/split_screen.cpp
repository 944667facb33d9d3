#include "twinlamp/zmachine/screen/split_screen.hpp"

#include <algorithm>

#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {

Point SplitScreen::cursor(const Output& output) const {
  if (upper_) return cursor_;
  // The frontend wraps the lower window, so this is where the cursor would be on its last row.
  std::string_view line = output.text;
  line.remove_prefix(line.rfind('\n') + 1);
  line = line.substr(0, 0xFFF);
  int column = 0;
  for (; !line.empty(); ++column) take_character(line);
  return {size_.rows, word(column % size_.columns + 1)};
}

[[gnu::flatten]] void SplitScreen::write_upper(std::string_view text) {
  while (!text.empty()) put_upper(take_character(text));
}

[[gnu::noinline]] void SplitScreen::put_upper_in_any_case(char32_t character) {
  if (character == '\n') {
    cursor_ = {word(std::min(cursor_.y + 1, 0xFFFF)), 1};
    return;
  }
  if (cursor_.x > size_.columns || cursor_.y > (version3_ ? height_ : size_.rows)) return;
  if (cursor_.y > unseen_rows_) {
    unseen_rows_ = static_cast<Byte>(cursor_.y);
    fit_rows();
  }
  cells_[(cursor_.y - 1) * size_.columns + cursor_.x++ - 1] = pen_.draw(character);
}

void SplitScreen::echo(std::string_view text, int preloaded, Output& /*output*/) {
  if (!upper_) return;
  const Point start{cursor_.y, word(std::max(cursor_.x - preloaded, 1))};
  const int row = (cursor_.y - 1) * size_.columns;
  blank(row + start.x - 1, row + std::min<int>(cursor_.x - 1, size_.columns));
  cursor_ = start;
  write_upper(text);
}

void SplitScreen::fit_rows() {
  cells_.resize(std::size_t{std::max(height_, unseen_rows_)} * size_.columns);
}

void SplitScreen::blank(int first_cell, int end_cell) {
  const Cell empty{0, {0, pen_.style.foreground, pen_.style.background}};
  end_cell = std::min(end_cell, static_cast<int>(cells_.size()));
  if (first_cell < end_cell) std::fill(&cells_[first_cell], cells_.data() + end_cell, empty);
}

void SplitScreen::split(int rows) {
  height_ = static_cast<Byte>(std::clamp<int>(rows, 0, size_.rows));
  if (version3_) {
    cells_.clear();
    unseen_rows_ = 0;
  }
  if (cursor_.y > height_) cursor_ = {};
  fit_rows();
}

void SplitScreen::select(int window) {
  upper_ = window == 1;
  if (upper_) cursor_ = {};
}

void SplitScreen::erase(int window, Output& output) {
  if (window == unsplit_all_windows) {
    height_ = 0;
    upper_ = false;
  }
  if (window != 1) {
    page_ = {0, pen_.style.foreground, pen_.style.background};
    unseen_rows_ = std::min(unseen_rows_, height_);
    output.report(Cleared{output.text.size()});
  }
  if (window != 0) {
    blank(0, height_ * size_.columns);
    if (unseen_rows_ <= height_) unseen_rows_ = 0;
    cursor_ = {};
  }
  fit_rows();
}

void SplitScreen::erase_line(int how) {
  if (how == 1 && upper_) {
    blank((cursor_.y - 1) * size_.columns + cursor_.x - 1, cursor_.y * size_.columns);
  }
}

void SplitScreen::move_cursor(int row, int column, int /*window*/, Output& /*output*/) {
  if (!upper_ || row < 0) return;
  // Where a story gives 0 for a row or a column, Infocom's interpreters leave it as it is.
  if (row > 0) cursor_.y = word(row);
  if (column != 0) cursor_.x = word(column < 0 || column > size_.columns ? 1 : column);
  if (cursor_.y > height_) {
    height_ = static_cast<Byte>(std::min<int>(cursor_.y, size_.rows));
    fit_rows();
  }
}

void SplitScreen::resize(Dimensions size) {
  if (size == size_) return;
  height_ = std::min(height_, size.rows);
  unseen_rows_ = std::min(unseen_rows_, size.rows);
  std::vector<Cell> cells;
  for (int row = 0; row < std::max(height_, unseen_rows_); ++row) {
    const auto first = cells_.begin() + row * size_.columns;
    cells.insert(cells.end(), first, first + std::min(size.columns, size_.columns));
    // A status line's bar carries on to the new edge.
    cells.resize(std::size_t{size.columns} * (row + 1),
                 Cell{cells.back().character == 0 ? u'\0' : u' ', cells.back().style});
  }
  cells_ = std::move(cells);
  size_ = size;
}

bool SplitScreen::is_valid() const {
  return size_.columns > 0 && cursor_.x > 0 && cursor_.y > 0 &&
         cells_.size() == std::size_t{std::max(height_, unseen_rows_)} * size_.columns;
}

}  // namespace twinlamp::zmachine
