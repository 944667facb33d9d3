#include "twinlamp/frontends/layout/fitted_screen.hpp"

#include <algorithm>
#include <cmath>

#include "twinlamp/frontends/layout/labels.hpp"
#include "twinlamp/frontends/layout/wrapped_box.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// Cells of the stage, up to but not including `right` and `bottom`.
struct Bounds {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// The cells that are nearly all inside the area, so that text does not cut into a frame round it.
Bounds cells_inside(const Rectangle& area, const Stage& stage) {
  const auto slack = [](int cell) { return cell == cell_width ? 0.35 : 0.1; };
  const Rectangle scaled = stage.scaled(area);
  const auto first = [&](int pixel, int cell, int count) {
    return std::clamp(static_cast<int>(std::ceil(1.0 * pixel / cell - slack(cell))), 0, count - 1);
  };
  const auto last = [&](int pixel, int cell, int least, int count) {
    return std::min(std::max(static_cast<int>(1.0 * pixel / cell + slack(cell)), least), count);
  };
  const int left = first(scaled.x, cell_width, stage.size.columns);
  const int top = first(scaled.y, cell_height, stage.size.rows);
  const int least_rows = std::clamp(area.height / cell_height, 1, 3);
  return {left, top, last(scaled.x + scaled.width, cell_width, left + 1, stage.size.columns),
          last(scaled.y + scaled.height, cell_height, top + least_rows, stage.size.rows)};
}

/// Gives up any rows to labels that were above or below the box, and have been pushed into it. The
/// first rows of a box may be under a status line, too.
Bounds clear_of_labels(Bounds bounds, const TextBox& box, const std::vector<PlacedCell>& labels,
                       const Screen& screen) {
  const int top = (box.area.y + cell_height / 2) / cell_height;
  const int bottom = (box.area.y + box.area.height + cell_height / 2) / cell_height;
  int first_with_text = std::max(top, 0);
  while (first_with_text < std::min(bottom, static_cast<int>(screen.grid.size())) &&
         std::ranges::none_of(screen.grid[first_with_text], &Cell::boxed)) {
    ++first_with_text;
  }
  for (const auto& [at, cell, origin] : labels) {
    const int x = origin.column * cell_width + cell_width / 2;
    if (x < box.area.x || x >= box.area.x + box.area.width) continue;
    if (at.row < bounds.top || at.row >= bounds.bottom) continue;
    if (origin.row < first_with_text && at.row + 1 < bounds.bottom) bounds.top = at.row + 1;
    if (origin.row >= bottom && at.row > bounds.top) bounds.bottom = at.row;
  }
  return bounds;
}

/// The first of the wrapped rows to show, and notes in `fitted` whether more is to come.
int first_row_shown(const TextBox& box, const WrappedBox& wrapped, int height, int rows_read,
                    FittedScreen& fitted) {
  const int last_text = wrapped.row_of(box.cursor.value_or(box.text.size()));
  const int at_end = std::clamp(wrapped.height - height, 0, last_text);
  if (box.unread == 0) return at_end;
  const int unread = wrapped.row_of(box.text.size() - std::min(box.unread, box.text.size()));
  const int first = std::min(unread + rows_read, at_end);
  if (first + height > last_text) return first;
  // One row stays from page to page, so that the reader keeps their place.
  fitted.page_rows = std::max(height - 1, 1);
  return first;
}

void place_box(const TextBox& box, const Bounds& bounds, int rows_read, FittedScreen& fitted) {
  const WrappedBox wrapped = wrap_box(box, bounds.left, bounds.right, fitted.stage);
  const int height = bounds.bottom - bounds.top;
  const int first = first_row_shown(box, wrapped, height, rows_read, fitted);
  const int cursor_row = box.cursor ? wrapped.row_of(*box.cursor) : -1;
  const int end = std::min(first + height, static_cast<int>(wrapped.rows.size()));
  for (int number = first; number < end; ++number) {
    const WrappedBox::Row& row = wrapped.rows[number];
    Position at{row.left, bounds.top + number - first};
    Position cursor = at;
    for (std::size_t offset = row.start; offset < row.end; ++offset) {
      const Cell& cell = box.text[offset];
      fitted.cells.push_back({at, cell, fitted.stage.on_screen(at)});
      at.column += columns_of(cell.character);
      if (offset < box.cursor) cursor = at;
    }
    if (number != cursor_row) continue;
    fitted.cursor = cursor;
    fitted.columns_to_type = row.right - cursor.column;
  }
  const Rectangle clip{0, bounds.top * cell_height, fitted.stage.size.columns * cell_width,
                       height * cell_height};
  for (WrappedBox::Picture picture : wrapped.pictures) {
    picture.area.y += (bounds.top - first) * cell_height;
    if (picture.area.y + picture.area.height <= clip.y) continue;
    fitted.layers.push_back({picture.area, clip, picture.id});
  }
}

}  // namespace

Position FittedScreen::origin_of(Position at) const {
  const auto found = std::find_if(cells.rbegin(), cells.rend(),
                                  [at](const PlacedCell& each) { return each.at == at; });
  return found == cells.rend() ? stage.on_screen(at) : found->origin;
}

FittedScreen fit_screen(const Screen& screen, const Stage& stage, int rows_read) {
  FittedScreen fitted{stage};
  for (const Layer& layer : screen.backdrop) {
    if (layer.boxed) continue;
    fitted.layers.push_back({stage.scaled(layer.area), stage.scaled(layer.clip), layer.paint});
  }
  const bool types_in_box =
      std::ranges::any_of(screen.boxes, [](const TextBox& box) { return box.cursor.has_value(); });
  const Labels labels = place_labels(screen, types_in_box ? std::nullopt : screen.cursor, stage);
  fitted.cursor = labels.cursor;
  if (labels.cursor) fitted.columns_to_type = stage.size.columns - labels.cursor->column;
  for (const TextBox& box : screen.boxes) {
    const Bounds bounds = clear_of_labels(cells_inside(box.area, stage), box, labels.cells, screen);
    place_box(box, bounds, rows_read, fitted);
  }
  fitted.cells.insert(fitted.cells.end(), labels.cells.begin(), labels.cells.end());
  return fitted;
}

}  // namespace twinlamp::frontends
