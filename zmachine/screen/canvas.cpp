#include "twinlamp/zmachine/screen/canvas.hpp"

#include <algorithm>
#include <cstdlib>

namespace twinlamp::zmachine {
namespace {

/// Scopa draws a deal of its plainest cards with some 10,000 small fills.
constexpr std::size_t most_layers = 30'000;

bool is_sane(const Area& area) {
  constexpr int far = 1 << 20;
  return std::ranges::all_of(std::initializer_list<int>{area.x, area.y, area.width, area.height},
                             [](int value) { return value > -far && value < far; });
}

}  // namespace

Area Area::operator&(const Area& other) const {
  const int left = std::max(x, other.x);
  const int top = std::max(y, other.y);
  return {left, top, std::min(x + width, other.x + other.width) - left,
          std::min(y + height, other.y + other.height) - top};
}

void Canvas::resize(Byte columns, Byte rows) {
  std::vector<Cell> cells(std::size_t{columns} * rows);
  for (int row = 0; row < std::min(rows, rows_); ++row) {
    std::copy_n(cells_.begin() + row * columns_, std::min(columns, columns_),
                cells.begin() + row * columns);
  }
  columns_ = columns;
  rows_ = rows;
  cells_ = std::move(cells);
}

void Canvas::put(int x, int y, const Cell& cell) {
  if (x < 0 || y < 0 || column_at(x) >= columns_ || row_at(y) >= rows_) return;
  cells_[row_at(y) * columns_ + column_at(x)] = cell;
}

Area Canvas::cells_in(const Area& area) const {
  const int column = column_at(area.x);
  const int row = row_at(area.y);
  return {column, row, column_at(area.x + area.width) - column, row_at(area.y + area.height) - row};
}

void Canvas::fill(const Area& area, Colour colour) {
  if (colour != colour::transparent)
    add({area, area, colour, 0, 0, colour != colour::under_cursor});
}

void Canvas::add(Layer layer) {
  layer.clip = layer.clip & layer.area & bounds();
  if (layer.clip.empty()) return;
  const Area covered = cells_in(layer.clip);
  for (int row = covered.y; row < covered.y + covered.height; ++row) {
    std::fill_n(cells_.begin() + row * columns_ + covered.x, covered.width, Cell{});
  }
  // The colour under the cursor is whatever is there already.
  if (layer.colour != colour::under_cursor) stack(layer);
}

void Canvas::stack(const Layer& layer) {
  std::erase_if(layers_, [&](const Layer& below) {
    return below == layer || (layer.opaque && layer.clip.contains(below.clip));
  });
  // The bottom layer is usually the background, so it stays.
  if (layers_.size() >= most_layers) layers_.erase(layers_.begin() + 1);
  layers_.push_back(layer);
}

void Canvas::scroll(Area area, int pixels, Colour background) {
  area = area & bounds();
  if (area.empty() || pixels == 0) return;
  if (!colour::is_rgb(background)) background = colour::standard;

  std::vector<Layer> moved;
  for (Layer layer : layers_) {
    if (layer.opaque && layer.clip.contains(area)) {
      moved.clear();
      if (layer.picture == 0 && layer.colour == background) continue;
    }
    layer.clip = layer.clip & area;
    layer.area.y -= pixels;
    layer.clip.y -= pixels;
    layer.clip = layer.clip & area;
    if (!layer.clip.empty()) moved.push_back(layer);
  }
  stack({area, area, background});
  for (const Layer& layer : moved) stack(layer);

  const Area block = cells_in(area);
  const int shift = row_at(std::abs(pixels));
  for (int i = 0; i < block.height && shift != 0; ++i) {
    const auto line = [&](int nth) {
      const int row = block.y + (pixels > 0 ? nth : block.height - 1 - nth);
      return cells_.begin() + row * columns_ + block.x;
    };
    if (i + shift < block.height) {
      std::copy_n(line(i + shift), block.width, line(i));
    } else {
      std::fill_n(line(i), block.width, Cell{});
    }
  }
}

bool Canvas::is_sound() const {
  return columns_ > 0 && rows_ > 0 && cells_.size() == std::size_t{columns_} * rows_ &&
         layers_.size() <= most_layers && std::ranges::all_of(layers_, [](const Layer& layer) {
           return is_sane(layer.area) && is_sane(layer.clip);
         });
}

}  // namespace twinlamp::zmachine
