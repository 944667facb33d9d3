#include "twinlamp/frontends/terminal/game_view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/panels.hpp"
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

/// The picture that shows at a pixel, or where the story has drawn with fills, what lies round it.
Rectangle part_at(const std::vector<Layer>& layers, int x, int y) {
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    const Rectangle& clip = layer->clip;
    if (!Area{clip.x, clip.y, clip.width, clip.height}.holds({x, y})) continue;
    if (std::holds_alternative<PictureId>(layer->paint)) return clip;
    break;
  }
  return {x - 90, y - 55, 180, 110};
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
  return {game_.scrollback(), editor, pager_.limit(), text_area().columns};
}

void GameView::show(Screen screen) {
  if (screen.whole || !pager_.hold_erased_text(game_.scrollback())) {
    screen_ = std::move(screen);
  } else if (screen_.grid.size() > most_status_rows) {
    // Erased text is shown under the status line that it was printed under, but not under a menu.
    screen_ = {.page = screen_.page};
  }
  fitting_ = Fitting(screen_, game_.size());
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
  canvas.fill(whole, palette.story({}, screen_.page));
  if (text.top > 0) {
    if (screen_.status_bar) paint_status_bar(canvas);
    paint_grid(canvas, {0, grid_top(), whole.columns, text.top - grid_top()});
  }
  const bool types_in_grid = screen_.cursor && text.top > 0;
  const bool awaits_key =
      game_.waiting_for<KeyWait>() != nullptr && !screen_.whole && !pager_.is_held();
  if (text.rows > 0) {
    Flow text_flow = flow(types_in_grid ? nullptr : editor);
    if (awaits_key && !types_in_grid) text_flow.show_cursor_at_end();
    text_flow.paint(canvas, text, pager_.top(text_flow, text.rows), palette, screen_.page,
                    !pager_.is_scrolled_back());
  }
  if (types_in_grid && (editor != nullptr || awaits_key)) {
    const Position cursor = fitting_.to_window(*screen_.cursor);
    const Position at{std::min(cursor.column, whole.columns - 2),
                      std::min(cursor.row + grid_top(), whole.rows - 1)};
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

void GameView::paint_grid(Canvas& canvas, Area area) {
  backdrop_.paint(canvas, area, screen_.backdrop, fitting_,
                  desk_.palette().story({}, screen_.page));
  for (int row = 0; row < std::ssize(screen_.grid); ++row) {
    const int line = fitting_.down.to_window(row);
    if (line < 0 || line >= area.rows || fitting_.down.to_story(line) != row) continue;
    paint_cells(canvas, screen_.grid[row], line);
  }
  // A story redraws its status line for a wider window only at its next turn.
  if (!screen_.whole && area.rows > 0 && canvas.at({0, area.top}).look.reverse) {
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
    const int column = fitting_.across.to_window(i);
    // A wide character takes the blank after it, where there is one, and else moves the rest on.
    const bool blank = cell.character <= U' ';
    const bool erased_to_colour = !screen_.whole && cell.style.background;
    if ((cell.character == 0 && !erased_to_colour) ||
        (blank && (column < free_from || fitting_.across.to_story(column) != i)))
      continue;
    Look look = desk_.palette().story(cell.style, screen_.whole ? screen_.page : Style{});
    if (const Colour behind = backdrop_.behind({column, line}); behind && cell.see_through) {
      look.background = behind;
    }
    free_from = canvas.put({std::max(column, free_from), grid_top() + line}, cell.character, look);
  }
}

void GameView::magnify(Position at, const Painter& behind) {
  const Position cell = in_grid(at);
  if (screen_.backdrop.empty()) return;
  const Rectangle part = part_at(screen_.backdrop, cell.column * cell_width + cell_width / 2,
                                 cell.row * cell_height + cell_height / 2);
  Backdrop large(game_.cartridge(), desk_.console().has_colours());
  const Painter paint_large = [&](Canvas& canvas) {
    behind(canvas);
    const double scale = std::min(1.0 * cell_width * (canvas.columns() - 4) / part.width,
                                  1.0 * cell_height * (canvas.rows() - 2) / part.height);
    const auto scaled = [scale](int pixels) {
      return static_cast<int>(std::lround(pixels * scale));
    };
    std::vector<Layer> layers = screen_.backdrop;
    for (Layer& layer : layers) {
      for (Rectangle* r : {&layer.area, &layer.clip}) {
        const int x = scaled(r->x - part.x);
        const int y = scaled(r->y - part.y);
        *r = {x, y, scaled(r->x + r->width - part.x) - x, scaled(r->y + r->height - part.y) - y};
      }
    }
    const ScreenSize size{scaled(part.width) / cell_width, scaled(part.height) / cell_height};
    large.paint(canvas, paint_panel(canvas, desk_.palette(), size, "", ""), layers, {},
                desk_.palette().plain());
  };
  while (!desk_.show_and_wait(paint_large).is_key()) continue;
}

}  // namespace twinlamp::frontends
