#include "twinlamp/frontends/layout/scenery.hpp"

#include <algorithm>

namespace twinlamp::frontends {
namespace {

int nearest_row(int y) { return (y + cell_height / 2) / cell_height; }
int nearest_column(int x) { return (x + cell_width / 2) / cell_width; }

/// Calls `action` with the index of each cell whose middle is in the area.
void for_cells_under(const Rectangle& area, ScreenSize size, const auto& action) {
  const int bottom = std::min(nearest_row(area.y + area.height), size.rows);
  const int right = std::min(nearest_column(area.x + area.width), size.columns);
  for (int row = std::max(nearest_row(area.y), 0); row < bottom; ++row) {
    for (int column = std::max(nearest_column(area.x), 0); column < right; ++column) {
      action(row * size.columns + column);
    }
  }
}

}  // namespace

Scenery::Scenery(const Screen& screen)
    : screen_(screen),
      size_{static_cast<int>(screen.grid.front().size()), static_cast<int>(screen.grid.size())},
      layers_(static_cast<std::size_t>(size_.columns) * size_.rows),
      taken_(layers_.size()) {
  for (const Layer& layer : screen.backdrop) {
    for_cells_under(layer.clip, size_, [&](int index) { layers_[index] = &layer; });
  }
  const auto take = [this](int index) { taken_[index] = true; };
  for (int index = 0; index < std::ssize(layers_); ++index) {
    const Layer* layer = layers_[index];
    // A narrow fill is part of a drawing, and a wide one is a background.
    if (layer == nullptr || (std::holds_alternative<Colour>(layer->paint) &&
                             layer->clip.width >= size_.columns * cell_width / 5)) {
      continue;
    }
    const Rectangle around{(index % size_.columns - 1) * cell_width,
                           (index / size_.columns - 1) * cell_height, 3 * cell_width,
                           3 * cell_height};
    for_cells_under(around, size_, take);
  }
  for (const TextBox& box : screen.boxes) for_cells_under(box.area, size_, take);
}

bool Scenery::is_filled_with(Position at, const Colour& colour) const {
  const Layer* layer = layers_[at.row * size_.columns + at.column];
  if (layer == nullptr) return !colour;
  const auto* fill = std::get_if<Colour>(&layer->paint);
  return fill != nullptr && *fill == colour;
}

bool Scenery::is_open(Position from, Position to) const {
  for (int row = from.row; row < to.row; ++row) {
    for (int column = from.column; column < to.column; ++column) {
      if (taken_[row * size_.columns + column]) return false;
    }
  }
  return true;
}

bool Scenery::starts_box(int row) const {
  return std::ranges::any_of(screen_.boxes,
                             [row](const TextBox& box) { return nearest_row(box.area.y) == row; });
}

}  // namespace twinlamp::frontends
