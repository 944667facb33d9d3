#include "twinlamp/frontends/terminal/game_view.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_status_rows = 2;

std::string describe_figures(const Status& status) {
  if (status.time) return "Time: " + describe(*status.time);
  std::string figures = status.score ? fmt::format("Score: {}", *status.score) : "";
  if (status.moves)
    figures += fmt::format("{}Moves: {}", figures.empty() ? "" : "   ", *status.moves);
  return figures;
}

}  // namespace

Area GameView::column() const {
  ScreenSize terminal = desk_.console().size();
  const int pane = pane_.columns_beside();
  terminal.columns -= pane == 0 ? 0 : pane + 4;
  Area area = text_column(terminal, desk_.settings());
  if (pane != 0) ++area.left;
  return area;
}

Area GameView::room() const {
  constexpr int tallest = ScreenSize{}.rows - 1;
  const ScreenSize terminal = desk_.console().size();
  Area area = column();
  area.rows = std::min(area.rows - (has_footer_ ? 1 : 0), tallest);
  // Pictures are better for all the room that there is.
  if (screen_.whole && game_.cartridge().is_illustrated() && !pager_.is_scrolled_back()) {
    area = {0, 0, std::max(terminal.columns, area.columns), area.rows};
  }
  return area;
}

Area GameView::text_area() const {
  const int columns = room().columns;
  const int rows = room().rows;
  // A story that has left one row for its text keeps it, even while the footer is borrowing a row.
  const int lowest = grid_end() < game_.size().rows ? rows - 1 : rows;
  const int top = screen_.whole ? rows : std::min(lowest, grid_end());
  // Where the story has the whole screen, scrolling back borrows it.
  if (top == rows && pager_.is_scrolled_back()) return {0, 0, columns, rows};
  return {0, top, columns, rows - top};
}

int GameView::page_rows() const {
  return std::max(1, (shows_text() ? text_area().rows : room().rows) - 1);
}

Flow GameView::flow(const LineEditor* editor) const {
  Flow text(game_.scrollback(), editor, pager_.limit(), column().columns);
  if (pane_.is_shown()) text.hide_pictures();
  return text;
}

void GameView::show(Screen screen, FooterChoice footer) {
  if (screen.whole || !pager_.hold_erased_text(game_.scrollback())) {
    screen_ = std::move(screen);
  } else if (screen_.grid.size() > most_status_rows) {
    // Erased text is shown under the status line that it was printed under, but not under a menu.
    screen_ = {.page = screen_.page};
  }
  const int rows = desk_.console().size().rows;
  const bool needs_every_row =
      screen_.whole ? !game_.cartridge().is_illustrated() : grid_end() >= rows - 1;
  has_footer_ = footer != FooterChoice::off && (game_.size().rows < rows || !needs_every_row);
  lay_out();
}

void GameView::make_room_for_footer() {
  if (!std::exchange(has_footer_, true)) lay_out();
}

void GameView::lay_out() {
  laid_out_for_ = room();
  if (screen_.whole) {
    if (!pager_.is_scrolled_back()) whole_.show(screen_, laid_out_for_);
  } else {
    fitting_ = ColumnFitting(screen_, laid_out_for_.columns);
  }
  shows_text() ? void(pager_.top(flow(), text_area().rows)) : pager_.skip_to_end();
}

void GameView::scroll(int rows) {
  // From a screen with no flowing text, the first step back is to the end of that text.
  if (shows_text()) return pager_.scroll(flow(), text_area().rows, rows);
  if (rows < 0) pager_.open_at_end();
}

void GameView::paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost) {
  const Area area = room();
  if (area != laid_out_for_) lay_out();  // The window has been resized under a panel.
  if (screen_.whole && !shows_text()) {
    whole_.paint(canvas, editor, ghost);
    if (game_.waiting_for<KeyWait>() != nullptr) whole_.show_cursor_in_text(canvas);
    return;
  }
  const Look page = desk_.palette().story({}, screen_.page);
  canvas.fill({0, 0, canvas.columns(), area.rows}, page);
  Canvas part({area.columns, area.rows}, page);
  hotspots_.painted.clear();
  paint_in_room(part, editor, ghost);
  canvas.paste(part, area.left);
  for (Hotspot& spot : hotspots_.painted) spot.area.left += area.left;
  pane_.paint(canvas, area, screen_.illustration, hotspots_);
}

void GameView::paint_in_room(Canvas& canvas, const LineEditor* editor, std::string_view ghost) {
  const Palette& palette = desk_.palette();
  const Area whole{0, 0, canvas.columns(), canvas.rows()};
  const Area text = text_area();
  if (text.top > 0) {
    if (screen_.status_bar) paint_status_bar(canvas);
    paint_grid(canvas, {0, grid_top(), whole.columns, text.top - grid_top()});
  }
  const bool types_in_grid = screen_.cursor && text.top > 0;
  const bool awaits_key =
      game_.waiting_for<KeyWait>() != nullptr && !screen_.whole && !pager_.is_held();
  if (text.rows > 0) {
    Flow text_flow = flow(types_in_grid ? nullptr : editor);
    text_flow.link(hotspots_);
    if (awaits_key && !types_in_grid) text_flow.show_cursor_at_end();
    text_flow.paint(canvas, text, pager_.top(text_flow, text.rows), palette, screen_.page,
                    !pager_.is_scrolled_back());
  }
  if (types_in_grid && (editor != nullptr || awaits_key)) {
    const Position at{std::min(fitting_.to_window(screen_.cursor->column), whole.columns - 2),
                      std::min(screen_.cursor->row + grid_top(), whole.rows - 1)};
    canvas.cursor = at;
    if (editor != nullptr)
      editor->paint(canvas, at, whole.columns - at.column, palette.typed(screen_.typing));
  }
  if (editor != nullptr && canvas.cursor) {
    Look quiet = palette.story({}, screen_.page);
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

void GameView::paint_grid(Canvas& canvas, Area area) const {
  for (int row = 0; row < area.rows; ++row) paint_cells(canvas, screen_.grid[row], row);
  // A story redraws its status line for a wider window only at its next turn.
  if (area.rows > 0 && canvas.at({0, area.top}).look.reverse) {
    int end = area.columns;
    const auto is_bare = [&](const Glyph& glyph) {
      return glyph.character == U' ' && !glyph.look.reverse;
    };
    while (is_bare(canvas.at({end - 1, area.top}))) --end;
    canvas.fill({end, area.top, area.columns - end, 1}, Look(canvas.at({0, area.top}).look));
  }
}

void GameView::paint_cells(Canvas& canvas, const std::vector<Cell>& cells, int line) const {
  int free_from = 0;
  for (int i = 0; i < std::ssize(cells); ++i) {
    const Cell& cell = cells[i];
    const int column = fitting_.to_window(i);
    // A wide character takes the blank after it, where there is one, and else moves the rest on.
    const bool blank = cell.character <= U' ';
    const bool erased_to_colour = cell.style.background.has_value();
    if ((cell.character == 0 && !erased_to_colour) ||
        (blank && (column < free_from || fitting_.to_story(column) != i)))
      continue;
    const Look look = desk_.palette().story(cell.style);
    free_from = canvas.put({std::max(column, free_from), grid_top() + line}, cell.character, look);
  }
}

Position GameView::in_grid(Position at) const {
  if (screen_.whole) return whole_.in_grid(at);
  return {fitting_.to_story(std::clamp(at.column - margin(), 0, room().columns - 1)),
          at.row - grid_top()};
}

void GameView::magnify(Position at, const Painter& behind) {
  screen_.whole ? whole_.magnify(at, behind) : void(pane_.magnify(at, behind));
}

}  // namespace twinlamp::frontends
