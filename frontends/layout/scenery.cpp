#include "twinlamp/frontends/layout/scenery.hpp"

#include <algorithm>

namespace twinlamp::frontends {
namespace {

int nearest_row(int y) { return (y + cell_height / 2) / cell_height; }
int nearest_column(int x) { return (x + cell_width / 2) / cell_width; }

/// As the fill that erases a line of text is.
bool is_one_row(const Rectangle& area) {
  return area.height == cell_height && area.y % cell_height == 0;
}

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

/// The colours of the wide fills that show. A fill of any other colour is part of a drawing, but
/// one of these is only where something has been erased.
std::vector<Colour> background_colours(const std::vector<const Layer*>& layers, ScreenSize size) {
  std::vector<Colour> colours{Colour{}};
  for (const Layer* layer : layers) {
    if (layer == nullptr || layer->clip.width < size.columns * cell_width / 5) continue;
    const auto* fill = std::get_if<Colour>(&layer->paint);
    if (fill != nullptr && std::ranges::count(colours, *fill) == 0) colours.push_back(*fill);
  }
  return colours;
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
  const std::vector<Colour> backgrounds = background_colours(layers_, size_);
  for (int index = 0; index < std::ssize(layers_); ++index) {
    if (layers_[index] == nullptr) continue;
    const auto* fill = std::get_if<Colour>(&layers_[index]->paint);
    if (fill != nullptr &&
        (std::ranges::count(backgrounds, *fill) != 0 || is_one_row(layers_[index]->clip))) {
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

bool Scenery::has_stripe(int row) const {
  const Layer* layer = layers_[row * size_.columns + size_.columns / 2];
  if (layer == nullptr || !is_one_row(layer->clip)) return false;
  const auto* fill = std::get_if<Colour>(&layer->paint);
  return fill != nullptr && fill->has_value() &&
         10 * layer->clip.width >= 7 * size_.columns * cell_width;
}

bool Scenery::starts_box(int row) const {
  return std::ranges::any_of(screen_.boxes,
                             [row](const TextBox& box) { return nearest_row(box.area.y) == row; });
}

}  // namespace twinlamp::frontends
