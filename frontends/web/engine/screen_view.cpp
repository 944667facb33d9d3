#include "twinlamp/frontends/web/engine/screen_view.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "twinlamp/frontends/web/engine/styles.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends::web {
namespace {

using Rows = std::vector<std::vector<Cell>>;

/// Where a picture is meant to show behind a cell, the colour that stands in for it is left out.
Style style_of(const Cell& cell) {
  Style style = cell.style;
  if (cell.see_through && !style.reverse) style.background.reset();
  return style;
}

Json row_json(const std::vector<Cell>& row) {
  Json runs = Json::array();
  for (auto start = row.begin(); start != row.end();) {
    const Style style = style_of(*start);
    std::u32string text;
    for (; start != row.end() && style_of(*start) == style; ++start) {
      text += std::max(start->character, U' ');
    }
    runs.push_back(json_of(style));
    runs.back()["text"] = to_utf8(text);
  }
  return runs;
}

Json grid_json(const Rows& rows, std::optional<Position> cursor) {
  Json grid{{"columns", rows.front().size()}, {"rows", Json::array()}};
  for (const std::vector<Cell>& row : rows) grid["rows"].push_back(row_json(row));
  if (cursor) grid["cursor"] = {{"column", cursor->column}, {"row", cursor->row}};
  return grid;
}

Json layer_json(const Layer& layer) {
  const auto sides = [](const Rectangle& area) {
    return Json{area.x, area.y, area.width, area.height};
  };
  Json json{{"area", sides(layer.area)}, {"clip", sides(layer.clip)}};
  if (const auto* picture = std::get_if<PictureId>(&layer.paint)) {
    json["picture"] = {{"number", picture->number}, {"palettes", picture->palettes}};
  } else if (const Colour& colour = std::get<Colour>(layer.paint)) {
    json["colour"] = json_of(*colour);
  }
  return json;
}

}  // namespace

void ScreenView::resize(const Json& room) {
  const auto side = [&](const char* name) { return std::clamp(room.at(name).get<int>(), 1, 255); };
  upper_columns_ = side("upperColumns");
  window_ = {side("columns"), side("rows")};
}

void ScreenView::add_to(Json& view, const Screen& screen, const Cartridge& cartridge) {
  view["page"] = json_of(screen.page);
  view["typing"] = json_of(screen.typing);
  whole_ = screen.whole;
  if (screen.grid.empty()) return;
  whole_ ? view["stage"] = stage_json(screen, cartridge) : view["upper"] = upper_json(screen);
}

Json ScreenView::upper_json(const Screen& screen) {
  fitting_ = ColumnFitting(screen, upper_columns_);
  const auto columns = static_cast<int>(screen.grid.front().size());
  Rows rows(screen.grid.size(), std::vector<Cell>(fitting_.to_window(columns - 1) + 1));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    // Blank columns that are squeezed out share a place with the next, which covers them.
    for (int column = 0; column < columns; ++column) {
      rows[row].at(fitting_.to_window(column)) = screen.grid[row][column];
    }
  }
  std::optional<Position> cursor = screen.cursor;
  if (cursor) cursor->column = fitting_.to_window(cursor->column);
  return grid_json(rows, cursor);
}

Json ScreenView::stage_json(const Screen& screen, const Cartridge& cartridge) {
  const ScreenSize size{static_cast<int>(screen.grid.front().size()),
                        static_cast<int>(screen.grid.size())};
  const FittedScreen& fitted = pages_.show(
      screen, cartridge.is_illustrated()
                  ? Stage::in_proportion(size, window_, {cell_width, cell_height})
                  : Stage::filling(size, {std::min(window_.columns, size.columns), window_.rows}));
  const auto [columns, row_count] = fitted.stage.size;
  Rows rows(row_count, std::vector<Cell>(columns));
  for (const auto& [at, cell, origin] : fitted.cells) {
    if (at.row >= 0 && at.row < row_count && at.column >= 0 && at.column < columns) {
      rows[at.row][at.column] = cell;
    }
  }
  Json stage = grid_json(rows, fitted.cursor);
  stage["columnsToType"] = fitted.columns_to_type;
  stage["held"] = pages_.is_held();
  stage["layers"] = Json::array();
  for (const Layer& layer : fitted.layers) stage["layers"].push_back(layer_json(layer));
  return stage;
}

Position ScreenView::origin_of(Position at) const {
  return whole_ ? pages_.fitted().origin_of(at) : Position{fitting_.to_story(at.column), at.row};
}

}  // namespace twinlamp::frontends::web
