#include "twinlamp/frontends/terminal/whole_screen_view.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "twinlamp/frontends/terminal/panels.hpp"

namespace twinlamp::frontends {
namespace {

/// The picture that shows at a pixel, or where the story has drawn with fills, what lies round it.
Rectangle part_at(const std::vector<Layer>& layers, int x, int y) {
  const auto holds = [&](const Rectangle& r) {
    return Area{r.x, r.y, r.width, r.height}.holds({x, y});
  };
  for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
    if (!holds(layer->clip) || !holds(layer->area)) continue;
    if (std::holds_alternative<PictureId>(layer->paint)) return layer->area;
    break;
  }
  return {x - 90, y - 55, 180, 110};
}

bool is_near(Rgb one, Rgb other) {
  return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                   std::abs(one.blue - other.blue)}) <= 8;
}

}  // namespace

void WholeScreenView::show(const Screen& screen, Area area) {
  const ScreenSize window{area.columns, area.rows};
  const ScreenSize size{static_cast<int>(screen.grid.front().size()),
                        static_cast<int>(screen.grid.size())};
  typing_ = screen.typing;
  cursor_is_in_text_ =
      std::ranges::any_of(screen.boxes, [](const TextBox& box) { return box.cursor.has_value(); });
  if (cartridge_.is_illustrated()) desk_.console().prepare_for_pictures();
  Stage stage = cartridge_.is_illustrated()
                    ? Stage::in_proportion(size, window, desk_.console().picture_output().cell)
                    : Stage::filling(size, window);
  stage.corner.column += area.left;
  pages_.show(screen, stage);
}

Position WholeScreenView::in_window(Position on_stage) const {
  const Position corner = pages_.fitted().stage.corner;
  return {corner.column + on_stage.column, corner.row + on_stage.row};
}

Position WholeScreenView::in_grid(Position at) const {
  const Position corner = in_window({});
  return pages_.fitted().origin_of({at.column - corner.column, at.row - corner.row});
}

// A story has only 15 bits of colour, so one that it took from a picture is not quite the
// picture's.
Look WholeScreenView::look_of(Style style, bool see_through, Position at) const {
  const Colour behind = backdrop_.colour_at(at);
  if (style.background ? behind && is_near(*style.background, *behind) : see_through) {
    style.background = behind;
  }
  return palette_.story(style);
}

void WholeScreenView::paint(Canvas& canvas, const LineEditor* editor, std::string_view ghost) {
  const FittedScreen& fitted = pages_.fitted();
  const auto& [screen, size, corner] = fitted.stage;
  // Text among pictures keeps its own colours, even in a theme that has only one.
  palette_ = cartridge_.is_illustrated() ? desk_.palette().with_story_colours() : desk_.palette();
  if (!palette_.is_monochrome()) {
    backdrop_.paint(canvas, {corner.column, corner.row, size.columns, size.rows}, fitted.layers,
                    palette_.plain());
  }
  for (const auto& [on_stage, cell, origin] : fitted.cells) {
    const Position at = in_window(on_stage);
    // The cursor's own cell is among these, and must not hide a picture.
    if (cell.see_through && cell.character == U' ' && on_stage == fitted.cursor) continue;
    canvas.put(at, cell.character, look_of(cell.style, cell.see_through, at));
  }
  if (editor != nullptr && fitted.cursor) paint_typing(canvas, *editor, ghost);
}

void WholeScreenView::show_cursor_in_text(Canvas& canvas) const {
  const FittedScreen& fitted = pages_.fitted();
  if (!cursor_is_in_text_ || pages_.is_held() || !fitted.cursor || fitted.columns_to_type < 1)
    return;
  const Position at = in_window(*fitted.cursor);
  if (!Area{0, 0, canvas.columns(), canvas.rows()}.holds(at) || canvas.at(at).picture != 0) return;
  // The cursor takes the colour of the text under it.
  canvas.put(at, canvas.at(at).character, look_of({.foreground = typing_.foreground}, true, at));
  canvas.cursor = at;
}

void WholeScreenView::paint_typing(Canvas& canvas, const LineEditor& editor,
                                   std::string_view ghost) const {
  const FittedScreen& fitted = pages_.fitted();
  // A prompt at the very end of its line gives up a little of itself.
  constexpr int least_room = 6;
  const int room = std::max(fitted.columns_to_type, least_room);
  Position start = in_window(fitted.cursor.value());
  start.column = std::max(start.column + fitted.columns_to_type - room, 0);

  Look quiet = look_of({.foreground = typing_.foreground}, true, start);
  Look typed = quiet;
  typed.bold = quiet.dim = true;
  editor.paint(canvas, start, room, typed);
  const Position end = canvas.cursor.value_or(start);
  // The cursor takes the colour of the text under it.
  if (Area{0, 0, canvas.columns(), canvas.rows()}.holds(end) && canvas.at(end).picture == 0) {
    canvas.put(end, canvas.at(end).character, typed);
  }
  canvas.write(end, clipped(ghost, start.column + room - end.column), quiet);
}

void WholeScreenView::magnify(Position at, const Painter& behind) {
  if (!cartridge_.is_illustrated()) return;
  const std::vector<Layer> whole = pages_.fitted().layers;
  const Position corner = in_window({});
  const Rectangle part = part_at(whole, (at.column - corner.column) * cell_width + cell_width / 2,
                                 (at.row - corner.row) * cell_height + cell_height / 2);
  Backdrop large(desk_.console(), cartridge_);
  const Painter paint_large = [&](Canvas& canvas) {
    behind(canvas);
    const double scale = std::min(1.0 * cell_width * (canvas.columns() - 4) / part.width,
                                  1.0 * cell_height * (canvas.rows() - 2) / part.height);
    const auto scaled = [scale](int pixels) {
      return static_cast<int>(std::lround(pixels * scale));
    };
    std::vector<Layer> layers = whole;
    for (Layer& layer : layers) {
      for (Rectangle* r : {&layer.area, &layer.clip}) {
        const int x = scaled(r->x - part.x);
        const int y = scaled(r->y - part.y);
        *r = {x, y, scaled(r->x + r->width - part.x) - x, scaled(r->y + r->height - part.y) - y};
      }
    }
    const ScreenSize size{scaled(part.width) / cell_width, scaled(part.height) / cell_height};
    large.paint(canvas, paint_panel(canvas, desk_.palette(), size, "", ""), layers,
                desk_.palette().plain());
  };
  while (!desk_.show_and_wait(paint_large).is_key()) continue;
}

}  // namespace twinlamp::frontends
