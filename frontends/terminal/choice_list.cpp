#include "twinlamp/frontends/terminal/choice_list.hpp"

#include <numeric>
#include <string>

namespace twinlamp::frontends {
namespace {

constexpr int column_gap = 2;

}  // namespace

std::optional<int> rows_moved(const Stroke& stroke, int page) {
  constexpr int all = 1'000'000;
  const Key key = stroke.key;
  if (key == Key::up || key == keys::wheel_up || key == control('p')) return -1;
  if (key == Key::down || key == keys::wheel_down || key == control('n')) return 1;
  if (key == keys::page_up || key == keys::page_down) return key == keys::page_up ? -page : page;
  if (key == keys::home || key == keys::end) return key == keys::home ? -all : all;
  return std::nullopt;
}

bool ChoiceList::handle(const Stroke& stroke) {
  if (size() == 0) return false;
  if (stroke.is_click() && rows_shown_.holds(stroke.pointer)) {
    choose(first_shown_ + stroke.pointer.row - rows_shown_.top);
    return true;
  }
  const std::optional<int> rows = rows_moved(stroke, rows_shown_.rows);
  if (rows) choose(std::max(0, static_cast<int>(chosen_) + *rows));
  return rows.has_value();
}

std::vector<int> ChoiceList::fitted_widths(int columns) const {
  constexpr int narrowest = 10;
  std::vector<int> widths = column_widths(table_);
  const auto width_of = [&](std::size_t column) {
    return column < widths.size() ? widths[column] : 0;
  };
  while (std::reduce(widths.begin(), widths.end()) + column_gap * (std::ssize(widths) - 1) >
         columns) {
    const std::size_t widest = std::ranges::max(flexible_, {}, width_of);
    if (widths[widest] > narrowest) {
      --widths[widest];
    } else {
      widths.pop_back();
    }
  }
  return widths;
}

void ChoiceList::paint(Canvas& canvas, Area area, const Palette& palette, bool highlighted) {
  const std::vector<int> widths = fitted_widths(area.columns);
  const auto paint_row = [&](int row, const std::vector<std::string>& cells, const Look& look) {
    canvas.fill({area.left - 1, row, area.columns + 2, 1}, look);
    int left = area.left;
    for (std::size_t i = 0; i < widths.size(); left += widths[i++] + column_gap) {
      canvas.write({left, row}, clipped(cells[i], widths[i]), look);
    }
  };
  paint_row(area.top, table_.front(), palette.quiet());
  const std::size_t shown = std::min<std::size_t>(size(), std::max(1, area.rows - 1));
  first_shown_ =
      std::min({std::max(first_shown_ + shown, chosen_ + 1) - shown, chosen_, size() - shown});
  rows_shown_ = {area.left, area.top + 1, area.columns, static_cast<int>(shown)};
  for (int i = 0; i < rows_shown_.rows; ++i) {
    const std::size_t row = first_shown_ + i;
    paint_row(rows_shown_.top + i, table_[row + 1],
              row == chosen_ && highlighted ? palette.selected() : palette.plain());
  }
  const int edge = area.left + area.columns;
  if (first_shown_ > 0) canvas.put({edge, rows_shown_.top}, U'↑', palette.heading());
  if (first_shown_ + shown < size())
    canvas.put({edge, area.top + rows_shown_.rows}, U'↓', palette.heading());
}

}  // namespace twinlamp::frontends
