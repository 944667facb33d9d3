#include "twinlamp/session/cartridges/story/whole_screen.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/cartridges/story/story_screen.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace z = zmachine;

static_assert(z::font_width == cell_width && z::font_height == cell_height);

Rectangle to_rectangle(const z::Area& area) { return {area.x, area.y, area.width, area.height}; }

Layer to_layer(const z::Layer& layer) {
  Layer shown{to_rectangle(layer.area), to_rectangle(layer.clip),
              to_style({.background = layer.colour}).background};
  if (layer.picture) shown.paint = picture_of(layer);
  return shown;
}

TextBox to_text_box(const z::TextBox& box) {
  TextBox shown{.area = to_rectangle(box.area), .cursor = box.cursor, .unread = box.unread};
  shown.text.reserve(box.text.cells.size());
  for (const z::Cell& cell : box.text.cells) shown.text.push_back(to_cell(cell));
  for (const z::PictureInText& picture : box.text.pictures) {
    const z::Area& area = picture.layer.area;
    shown.pictures.push_back({picture.offset, picture_of(picture.layer), area.x, area.width,
                              area.height, picture.text_beside});
  }
  return shown;
}

}  // namespace

Screen whole_screen(const z::Canvas& canvas, const std::vector<z::TextBox>& boxes) {
  Screen screen{.whole = true};
  for (int row = 0; row < canvas.rows(); ++row) {
    std::vector<Cell>& cells = screen.grid.emplace_back();
    for (int column = 0; column < canvas.columns(); ++column) {
      const z::Placing& placing = canvas.placing(column, row);
      Cell& cell = cells.emplace_back(to_cell(canvas.cell(column, row)));
      cell.see_through |= placing.on_sampled_picture;
      cell.offset_x = placing.shift;
      cell.offset_y = placing.drop;
    }
  }
  for (const z::Layer& layer : canvas.layers()) {
    screen.backdrop.emplace_back(to_layer(layer)).boxed =
        std::ranges::any_of(boxes, [&](const z::TextBox& box) { return box.holds(layer); });
  }
  for (const z::TextBox& box : boxes) {
    screen.boxes.push_back(to_text_box(box));
    const z::Area block = canvas.cells_in(box.area);
    for (int row = block.y; row < block.y + block.height; ++row) {
      for (int column = block.x; column < block.x + block.width; ++column) {
        if (canvas.placing(column, row).window == box.window) screen.grid[row][column].boxed = true;
      }
    }
  }
  return screen;
}

Screen whole_screen(const z::Machine& machine, z::WindowedScreen windows) {
  // The story has printed any preloaded text, but the frontend shows it as part of the line.
  if (const auto* read = std::get_if<z::Read>(&machine.activity())) {
    windows.take_back(to_characters(read->preloaded).size());
  }
  const z::Canvas& canvas = windows.canvas();
  Screen screen = whole_screen(canvas, windows.text_boxes());
  const z::Area cursor = windows.current().at_cursor(0, 0);
  screen.cursor = {std::clamp(z::Canvas::column_at(cursor.x), 0, canvas.columns() - 1),
                   std::clamp(z::Canvas::row_at(cursor.y), 0, canvas.rows() - 1)};
  return screen;
}

}  // namespace twinlamp
