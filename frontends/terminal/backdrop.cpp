#include "twinlamp/frontends/terminal/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "twinlamp/frontends/terminal/palette.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_pictures_kept = 256;

/// From `first` up to but not including `last`.
struct Range {
  int first = 0;
  int last = 0;

  int size() const { return last - first; }
  Range within(Range other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

/// Edges fall on whole dots, which keeps them sharp.
Range to_dots(const Axis& axis, int start, int length, int pixels_a_cell) {
  const auto dot = [&](int pixel) {
    const double cells = axis.to_window(1.0 * pixel / pixels_a_cell);
    return static_cast<int>(std::lround(cells * pixels_a_cell / cell_width));
  };
  return {dot(start), dot(start + length)};
}

/// The pixels, of `count`, that lie under one of the dots over which they are stretched.
Range pixels_under(int dot, Range dots, int count) {
  const auto edge = [&](int at) { return static_cast<int>(std::int64_t{at - dots.first} * count / dots.size()); };
  return {edge(dot), std::max(edge(dot + 1), edge(dot) + 1)};
}

/// Their mean, or nothing if most of them are transparent.
Colour mean_of(const Image& image, Range columns, Range rows) {
  std::array<std::int64_t, 4> sums{};
  for (int row = rows.first; row < rows.last; ++row) {
    for (int column = columns.first; column < columns.last; ++column) {
      const std::uint8_t* pixel = &image.rgba[4 * (std::size_t{1} * row * image.width + column)];
      for (int i = 0; i < 4; ++i) sums[i] += pixel[3] * (i == 3 ? 1 : pixel[i]);
    }
  }
  if (sums[3] < std::int64_t{128} * columns.size() * rows.size()) return std::nullopt;
  const auto mean = [&](int i) { return static_cast<std::uint8_t>(sums[i] / sums[3]); };
  return Rgb{mean(0), mean(1), mean(2)};
}

char32_t shade_of(Rgb colour) {
  constexpr std::u32string_view shades = U" ░▒▓█";
  return shades[(3 * colour.red + 6 * colour.green + colour.blue) * shades.size() / 2560];
}

}  // namespace

const Image* Backdrop::picture(PictureId id) {
  if (!pictures_.contains(id)) {
    if (pictures_.size() == most_pictures_kept) pictures_.clear();
    pictures_[id] = cartridge_.picture(id);
  }
  const std::optional<Image>& image = pictures_[id];
  return image && !image->rgba.empty() ? &*image : nullptr;
}

void Backdrop::draw(const Layer& layer) {
  const auto* fill = std::get_if<Colour>(&layer.paint);
  const Image* image = fill ? nullptr : picture(std::get<PictureId>(layer.paint));
  if (!fill && !image) return;
  const auto across = [this](const Rectangle& r) { return to_dots(fitting_.across, r.x, r.width, cell_width); };
  const auto down = [this](const Rectangle& r) { return to_dots(fitting_.down, r.y, r.height, cell_height); };
  const Range columns = across(layer.area);
  const Range rows = down(layer.area);
  const Range shown_columns = columns.within(across(layer.clip)).within({0, size_.columns});
  const Range shown_rows = rows.within(down(layer.clip)).within({0, 2 * size_.rows});
  for (int y = shown_rows.first; y < shown_rows.last; ++y) {
    for (int x = shown_columns.first; x < shown_columns.last; ++x) {
      const Colour colour = fill ? *fill : mean_of(*image, pixels_under(x, columns, image->width), pixels_under(y, rows, image->height));
      if (fill || colour) dots_[y * size_.columns + x] = {colour, !fill};
    }
  }
}

void Backdrop::paint(Canvas& canvas, Area area, const std::vector<Layer>& layers,
                     const Fitting& fitting, const Look& page) {
  const ScreenSize size = layers.empty() ? ScreenSize{0, 0} : ScreenSize{area.columns, area.rows};
  if (layers != layers_ || fitting != fitting_ || size != size_) {
    layers_ = layers;
    fitting_ = fitting;
    size_ = size;
    dots_.assign(std::size_t{2} * size.columns * size.rows, {});
    for (const Layer& layer : layers) draw(layer);
  }
  for (int row = 0; row < size_.rows; ++row) {
    for (int column = 0; column < size_.columns; ++column) {
      const Position at{area.left + column, area.top + row};
      const Dot& upper = dots_[2 * row * size_.columns + column];
      const Dot& lower = dots_[(2 * row + 1) * size_.columns + column];
      const Colour top = upper.colour ? upper.colour : page.background;
      const Colour bottom = lower.colour ? lower.colour : page.background;
      if (!colours_) {
        canvas.put(at, upper.pictured || lower.pictured ? shade_of(*behind({column, row})) : U' ', page);
      } else if (top == bottom) {
        canvas.put(at, U' ', {page.foreground, top});
      } else {
        // The terminal's own page colour can only be a background.
        top ? canvas.put(at, U'▀', {top, bottom}) : canvas.put(at, U'▄', {bottom, top});
      }
    }
  }
}

Colour Backdrop::behind(Position at) const {
  if (!Area{0, 0, size_.columns, size_.rows}.holds(at)) return {};
  const Colour& upper = dots_[2 * at.row * size_.columns + at.column].colour;
  const Colour& lower = dots_[(2 * at.row + 1) * size_.columns + at.column].colour;
  return upper && lower ? blend(*upper, *lower, 0.5) : upper ? upper : lower;
}

}  // namespace twinlamp::frontends
