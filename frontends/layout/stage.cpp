#include "twinlamp/frontends/layout/stage.hpp"

#include <algorithm>
#include <cmath>

namespace twinlamp::frontends {

Stage Stage::in_proportion(ScreenSize screen, ScreenSize window, PixelSize cell) {
  // The screen's size in the terminal's cells, at one real pixel to a virtual one.
  const double columns = 1.0 * screen.columns * cell_width / cell.width;
  const double rows = 1.0 * screen.rows * cell_height / cell.height;
  const double scale = std::min(window.columns / columns, window.rows / rows);
  const auto side = [scale](double unscaled, int least, int most) {
    return std::min(std::max(static_cast<int>(std::lround(unscaled * scale)), least), most);
  };
  const ScreenSize size{side(columns, screen.columns, window.columns),
                        side(rows, screen.rows, window.rows)};
  return {screen, size, {(window.columns - size.columns) / 2, (window.rows - size.rows) / 2}};
}

Rectangle Stage::scaled(const Rectangle& area) const {
  // Edges are scaled, and not sizes, so that areas that touched still do.
  const auto x = [this](int pixel) { return static_cast<int>(std::lround(pixel * across())); };
  const auto y = [this](int pixel) { return static_cast<int>(std::lround(pixel * down())); };
  return {x(area.x), y(area.y), std::max(x(area.x + area.width) - x(area.x), 1),
          std::max(y(area.y + area.height) - y(area.y), 1)};
}

Position Stage::on_screen(Position at) const {
  return {std::clamp(static_cast<int>((at.column + 0.5) / across()), 0, screen.columns - 1),
          std::clamp(static_cast<int>((at.row + 0.5) / down()), 0, screen.rows - 1)};
}

}  // namespace twinlamp::frontends
