#include "twinlamp/frontends/terminal/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "twinlamp/frontends/terminal/palette.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_pictures_kept = 256;

/// In virtual pixels.
constexpr int dot_size = cell_width;
static_assert(cell_height == 2 * dot_size);

/// From `first` up to but not including `last`.
struct Range {
  int first = 0;
  int last = 0;

  int size() const { return last - first; }
  Range within(Range other) const {
    return {std::max(first, other.first), std::min(last, other.last)};
  }
};

Range to_pixels(const Axis& axis, int start, int length, int pixels_a_cell) {
  const auto edge = [&](int pixel) {
    return static_cast<int>(
        std::lround(axis.to_window(1.0 * pixel / pixels_a_cell) * pixels_a_cell));
  };
  return {edge(start), edge(start + length)};
}

/// The image's pixel that lies under one of the window's, where it is stretched over `range`.
std::size_t under(int pixel, Range range, int count) {
  return static_cast<std::size_t>(std::int64_t{pixel - range.first} * count / range.size());
}

char32_t shade_of(Rgb colour) {
  constexpr std::u32string_view shades = U" ░▒▓█";
  return shades[std::max({colour.red, colour.green, colour.blue}) * shades.size() / 256];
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

void Backdrop::draw(const Layer& layer, std::vector<Dot>& pixels) {
  const auto* fill = std::get_if<Colour>(&layer.paint);
  const Image* image = fill ? nullptr : picture(std::get<PictureId>(layer.paint));
  if (!fill && !image) return;
  const auto across = [this](const Rectangle& r) {
    return to_pixels(fitting_.across, r.x, r.width, cell_width);
  };
  const auto down = [this](const Rectangle& r) {
    return to_pixels(fitting_.down, r.y, r.height, cell_height);
  };
  const int width = size_.columns * cell_width;
  const Range columns = across(layer.area);
  const Range rows = down(layer.area);
  const Range shown_columns = columns.within(across(layer.clip)).within({0, width});
  const Range shown_rows = rows.within(down(layer.clip)).within({0, size_.rows * cell_height});
  for (int y = shown_rows.first; y < shown_rows.last; ++y) {
    for (int x = shown_columns.first; x < shown_columns.last; ++x) {
      Dot& pixel = pixels[y * width + x];
      if (fill) {
        pixel = {*fill};
        continue;
      }
      const std::uint8_t* source = &image->rgba[4 * (under(y, rows, image->height) * image->width +
                                                     under(x, columns, image->width))];
      if (source[3] >= 128) pixel = {Rgb{source[0], source[1], source[2]}, true};
    }
  }
}

/// The mean of a square of pixels, unless most of them are bare.
Backdrop::Dot Backdrop::dot_from(const Dot* corner, int width) {
  std::array<int, 3> sums{};
  int coloured = 0;
  int pictured = 0;
  for (int i = 0; i < dot_size * dot_size; ++i) {
    const Dot& pixel = corner[i / dot_size * width + i % dot_size];
    if (!pixel.colour) continue;
    sums = {sums[0] + pixel.colour->red, sums[1] + pixel.colour->green,
            sums[2] + pixel.colour->blue};
    ++coloured;
    pictured += pixel.pictured ? 1 : 0;
  }
  if (2 * coloured < dot_size * dot_size) return {};
  const auto mean = [&](int i) { return static_cast<std::uint8_t>(sums[i] / coloured); };
  return {Rgb{mean(0), mean(1), mean(2)}, 2 * pictured >= coloured};
}

void Backdrop::compose() {
  const int width = size_.columns * cell_width;
  const int height = size_.rows * cell_height;
  std::vector<Dot> pixels(static_cast<std::size_t>(width) * height);
  for (const Layer& layer : layers_) draw(layer, pixels);
  dots_.clear();
  for (int y = 0; y < height; y += dot_size) {
    for (int x = 0; x < width; x += dot_size)
      dots_.push_back(dot_from(&pixels[y * width + x], width));
  }
}

void Backdrop::paint(Canvas& canvas, Area area, const std::vector<Layer>& layers,
                     const Fitting& fitting, const Look& page) {
  const ScreenSize size = layers.empty() ? ScreenSize{0, 0} : ScreenSize{area.columns, area.rows};
  if (layers != layers_ || fitting != fitting_ || size != size_) {
    layers_ = layers;
    fitting_ = fitting;
    size_ = size;
    compose();
  }
  for (int row = 0; row < size_.rows; ++row) {
    for (int column = 0; column < size_.columns; ++column) {
      const Position at{area.left + column, area.top + row};
      const Dot& upper = dots_[2 * row * size_.columns + column];
      const Dot& lower = dots_[(2 * row + 1) * size_.columns + column];
      const Colour top = upper.colour ? upper.colour : page.background;
      const Colour bottom = lower.colour ? lower.colour : page.background;
      if (!colours_) {
        canvas.put(at, upper.pictured || lower.pictured ? shade_of(*behind({column, row})) : U' ',
                   page);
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
