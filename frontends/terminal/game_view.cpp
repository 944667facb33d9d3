#include "twinlamp/frontends/terminal/game_view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

std::string describe_figures(const Status& status) {
  if (status.time) return fmt::format("Time: {}:{:02}", status.time->hours, status.time->minutes);
  std::string figures = status.score ? fmt::format("Score: {}", *status.score) : "";
  if (status.moves)
    figures += fmt::format("{}Moves: {}", figures.empty() ? "" : "   ", *status.moves);
  return figures;
}

}  // namespace

ScreenSize game_size(ScreenSize terminal) {
  constexpr int tallest = ScreenSize{}.rows - 1;
  if (terminal.columns < Desk::smallest.columns || terminal.rows < Desk::smallest.rows) {
    terminal = {80, 24};
  }
  return {terminal.columns, std::min(terminal.rows - 1, tallest)};
}

Area GameView::text_area() const {
  const auto [columns, rows] = game_size(desk_.console().size());
  const int top =
      screen_.whole ? rows : std::min(rows, grid_top() + static_cast<int>(screen_.grid.size()));
  // Where the story has the whole screen, scrolling back borrows it.
  if (top == rows && pager_.is_scrolled_back()) return {0, 0, columns, rows};
  return {0, top, columns, rows - top};
}

int GameView::page_rows() const {
  return std::max(1, (shows_text() ? text_area().rows : game_.size().rows) - 1);
}

Flow GameView::flow(const LineEditor* editor) const {
  return {game_.scrollback(), editor, pager_.typed_to(), text_area().columns};
}

void GameView::show(Screen screen) {
  screen_ = std::move(screen);
  shows_text() ? void(pager_.top(flow(), text_area().rows)) : pager_.skip_to_end();
}

void GameView::scroll(int rows) {
  // From a screen with no flowing text, the first step back is to the end of that text.
  shows_text() ? pager_.scroll(flow(), text_area().rows, rows)
               : pager_.scroll(flow(), game_.size().rows, std::clamp(rows, -1, 0));
}

void GameView::paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost) {
  const Palette& palette = desk_.palette();
  const Area whole{0, 0, canvas.columns(), canvas.rows() - 1};
  const Area text = text_area();
  canvas.fill(whole, palette.story({}, screen_.typing));
  if (text.top > 0) {
    if (screen_.status_bar) paint_status_bar(canvas);
    paint_grid(canvas, {0, grid_top(), whole.columns, text.top - grid_top()});
  }
  const bool types_in_grid = screen_.cursor && text.top > 0;
  if (text.rows > 0) {
    const Flow text_flow = flow(types_in_grid ? nullptr : editor);
    text_flow.paint(canvas, text, pager_.top(text_flow, text.rows), palette, screen_.typing,
                    !pager_.is_scrolled_back());
  }
  if (editor != nullptr && types_in_grid) {
    const Position at{std::min(screen_.cursor->column, whole.columns - 2),
                      std::min(screen_.cursor->row + grid_top(), whole.rows - 1)};
    editor->paint(canvas, at, whole.columns - at.column, palette.typed(screen_.typing));
  }
  if (canvas.cursor) {
    Look quiet = palette.story({}, screen_.typing);
    quiet.dim = true;
    canvas.write(*canvas.cursor, ghost, quiet);
  }
}

void GameView::paint_status_bar(Canvas& canvas) const {
  const Status status = game_.session().status();
  const Look look = desk_.palette().selected();
  const std::string figures = describe_figures(status);
  const int left = canvas.columns() - 1 - columns_of(figures);
  const bool room_for_figures = left > 12;
  canvas.fill({0, 0, canvas.columns(), 1}, look);
  canvas.write({1, 0}, clipped(status.room, (room_for_figures ? left : canvas.columns()) - 2),
               look);
  if (room_for_figures) canvas.write({left, 0}, figures, look);
}

void GameView::paint_grid(Canvas& canvas, Area area) {
  const Palette& palette = desk_.palette();
  backdrop_.paint(canvas, area, game_.cartridge(), screen_.backdrop,
                  palette.story({}, screen_.typing), desk_.console().has_colours());
  for (int row = 0; row < std::min<int>(area.rows, static_cast<int>(screen_.grid.size())); ++row) {
    const std::vector<Cell>& cells = screen_.grid[row];
    int column = 0;
    for (const Cell& cell : cells) {
      Look look = palette.story(cell.style, screen_.typing);
      if (const Colour behind = backdrop_.behind({column, row}); behind && cell.see_through) {
        look.background = behind;
      }
      // A wide character takes the blank after it, where there is one, and else moves the rest on.
      const bool blank = cell.character == 0 || cell.character == U' ';
      if (blank && column > &cell - cells.data()) continue;
      column = cell.character == 0 ? column + 1
                                   : canvas.put({column, area.top + row}, cell.character, look);
    }
    // A story redraws its status line for a wider window only at its next turn.
    if (row == 0 && !screen_.whole && !cells.empty() && cells.front().style.reverse) {
      while (column > 0 && !canvas.at({std::min(column, area.columns) - 1, area.top}).look.reverse)
        --column;
      canvas.fill({column, area.top, area.columns - column, 1},
                  palette.story(cells.front().style, screen_.typing));
    }
  }
}

}  // namespace twinlamp::frontends
