#include "twinlamp/zmachine/screen/canvas.hpp"

#include <algorithm>
#include <array>

namespace twinlamp::zmachine {
namespace {

/// Scopa draws a deal of its plainest cards with some 10,000 small fills.
constexpr std::size_t most_layers = 30'000;

/// A grid's items in a grid of another size.
template <class Item>
std::vector<Item> resized(const std::vector<Item>& items, int old_columns, int columns, int rows) {
  std::vector<Item> result(static_cast<std::size_t>(columns) * rows);
  for (int row = 0; row < rows && row * old_columns < std::ssize(items); ++row) {
    std::copy_n(items.begin() + row * old_columns, std::min(columns, old_columns),
                result.begin() + row * columns);
  }
  return result;
}

/// Leaves blank items in their place. If they go nowhere, they are lost.
template <class Item>
void move_items(std::vector<Item>& items, int from, int end, std::optional<int> to) {
  const auto first = items.begin();
  if (to) std::copy(first + from, first + end, first + *to);
  // Copying is much quicker than filling, for items of these odd sizes.
  static constexpr std::array<Item, 255> blank_row{};
  std::copy_n(blank_row.begin(), end - from, first + from);
}

}  // namespace

Area Area::operator&(const Area& other) const {
  const int left = std::max(x, other.x);
  const int top = std::max(y, other.y);
  return {left, top, std::min(x + width, other.x + other.width) - left,
          std::min(y + height, other.y + other.height) - top};
}

bool Area::is_valid() const {
  constexpr int far = 1 << 20;
  return std::ranges::all_of(std::initializer_list<int>{x, y, width, height},
                             [](int value) { return value > -far && value < far; });
}

void Canvas::resize(Byte columns, Byte rows) {
  cells_ = resized(cells_, columns_, columns, rows);
  placings_ = resized(placings_, columns_, columns, rows);
  columns_ = columns;
  rows_ = rows;
}

std::optional<int> Canvas::index_at(int x, int y) const {
  if (x < 0 || y < 0 || column_at(x) >= columns_ || row_at(y) >= rows_) return std::nullopt;
  return row_at(y) * columns_ + column_at(x);
}

void Canvas::put(int x, int y, const Cell& cell, Placing placing) {
  const std::optional<int> index = index_at(x, y);
  if (!index) return;
  placing.drop = static_cast<std::int8_t>(y - row_at(y) * font_height);
  placing.shift = static_cast<std::int8_t>(x - column_at(x) * font_width);
  cells_[*index] = cell;
  placings_[*index] = placing;
}

void Canvas::note_wrap(int x, int y, Placing::Wrap wrap) {
  if (const std::optional<int> index = index_at(x, y)) placings_[*index].wrap = wrap;
}

void Canvas::clear_cell(int index) {
  cells_[index] = {};
  placings_[index] = {};
}

Area Canvas::cells_in(const Area& area) const {
  const Area seen = area & bounds();
  if (seen.empty()) return {};
  const int column = column_at(seen.x);
  const int row = row_at(seen.y);
  return {column, row, column_at(seen.x + seen.width) - column, row_at(seen.y + seen.height) - row};
}

Canvas::Sample Canvas::sample(int x, int y, const PictureSampler& sampler) const {
  if (const std::optional<int> index = index_at(x, y); index && cells_[*index].character != 0) {
    const Style& style = cells_[*index].style;
    const Colour behind = (style.flags & Style::reverse) != 0 ? style.foreground : style.background;
    if (colour::is_rgb(behind)) return {behind};
  }
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
    if (!layer->clip.contains({x, y, 1, 1})) continue;
    if (!layer->picture) return {layer->colour};
    if (const auto found = sampler ? sampler(*layer, x, y) : std::nullopt) {
      return {*found, layer->clip};
    }
  }
  return {};
}

void Canvas::fill(const Area& area, Colour colour) { add({area, area, colour}); }

void Canvas::add(Layer layer, const PictureSampler& sampler) {
  layer.clip = layer.clip & layer.area & bounds();
  if (layer.clip.empty()) return;
  const Area covered = cells_in(layer.clip);
  for (int row = covered.y; row < covered.y + covered.height; ++row) {
    for (int column = covered.x; column < covered.x + covered.width; ++column) {
      if (cell(column, row).character == 0) continue;
      const int x = column * font_width + font_width / 2;
      const int y = row * font_height + font_height / 2 + placing(column, row).drop;
      if (layer.opaque || !sampler || sampler(layer, x, y)) clear_cell(row * columns_ + column);
    }
  }
  // In a game stored in format 1, a window may still have this in place of a colour.
  if (layer.colour != colour::under_cursor) stack(layer);
}

void Canvas::stack(const Layer& layer) {
  std::erase_if(layers_, [&](const Layer& below) {
    return (layer.opaque && layer.clip.contains(below.clip)) || below == layer;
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
      if (!layer.picture && layer.colour == background) continue;
    }
    layer.clip = layer.clip & area;
    layer.area.y -= pixels;
    layer.clip.y -= pixels;
    layer.clip = layer.clip & area;
    if (!layer.clip.empty()) moved.push_back(layer);
  }
  stack({area, area, background});
  for (const Layer& layer : moved) stack(layer);
  scroll_text(cells_in(area), pixels);
}

void Canvas::scroll_text(const Area& block, int pixels) {
  // Rows are taken from the side that the text moves towards, so none is moved twice.
  for (int i = 0; i < block.height; ++i) {
    const int row = block.y + (pixels > 0 ? i : block.height - 1 - i);
    const int row_end = row * columns_ + block.x + block.width;
    for (int from = row_end - block.width, end = 0; from < row_end; from = end) {
      while (from < row_end && cells_[from].character == 0) ++from;
      if (from == row_end) break;
      // Neighbours that stand at one height move together, and that is usually a whole line.
      const int drop = placings_[from].drop;
      end = from + 1;
      while (end < row_end && cells_[end].character != 0 && placings_[end].drop == drop) ++end;

      const int y = row * font_height + drop - pixels;
      const int new_row = row_at(y);
      if (const int new_drop = y - new_row * font_height; new_drop != drop) {
        for (int at = from; at < end; ++at) placings_[at].drop = static_cast<std::int8_t>(new_drop);
      }
      if (new_row == row) continue;
      const bool stays = new_row >= block.y && new_row < block.y + block.height;
      const auto to = stays ? std::optional(from + (new_row - row) * columns_) : std::nullopt;
      move_items(cells_, from, end, to);
      move_items(placings_, from, end, to);
    }
  }
}

bool Canvas::is_valid() const {
  return columns_ > 0 && rows_ > 0 && cells_.size() == std::size_t{columns_} * rows_ &&
         placings_.size() == cells_.size() && layers_.size() <= most_layers &&
         std::ranges::all_of(layers_, &Layer::is_valid);
}

}  // namespace twinlamp::zmachine
