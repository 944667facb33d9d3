#include "twinlamp/frontends/layout/column_fitting.hpp"

#include <algorithm>

namespace twinlamp::frontends {

ColumnFitting::ColumnFitting(const Screen& screen, int room) {
  const int columns = screen.grid.empty() ? 0 : static_cast<int>(screen.grid.front().size());
  if (columns <= room) return;
  std::vector<bool> has_text(columns);
  for (const std::vector<Cell>& cells : screen.grid) {
    for (int column = 0; column < columns; ++column) {
      if (cells[column].character <= U' ') continue;
      has_text[column] = true;
      if (column + 1 < columns) has_text[column + 1] = true;  // The space after a word.
    }
  }
  const auto with_text = static_cast<int>(std::ranges::count(has_text, true));
  const int blanks = std::max(columns - with_text, 1);
  const int blanks_kept = std::max(room - with_text, 0);
  int texts_before = 0;
  for (int column = 0; column < columns; ++column) {
    starts_.push_back(texts_before + (column - texts_before) * blanks_kept / blanks);
    texts_before += has_text[column] ? 1 : 0;
  }
}

int ColumnFitting::to_window(int column) const {
  if (starts_.empty()) return column;
  return starts_[std::clamp<int>(column, 0, static_cast<int>(starts_.size()) - 1)];
}

int ColumnFitting::to_story(int column) const {
  if (starts_.empty()) return column;
  return static_cast<int>(std::ranges::upper_bound(starts_, column) - starts_.begin()) - 1;
}

}  // namespace twinlamp::frontends
