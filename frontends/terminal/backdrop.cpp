#include "twinlamp/frontends/terminal/backdrop.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/frontends/terminal/palette.hpp"

namespace twinlamp::frontends {
namespace {

/// Each dot is the mean of a square of samples, taken this many virtual pixels apart.
constexpr int sample_gap = 2;
constexpr int samples_across = cell_width / sample_gap;
static_assert(cell_height == 2 * cell_width);

constexpr std::size_t most_pictures_kept = 256;

struct Sample {
  Colour colour;
  bool pictured = false;
};

/// The first sample at or after a pixel.
int sample_from(int pixel, int limit) {
  return std::clamp((pixel + sample_gap - 1) / sample_gap, 0, limit);
}

void draw_pixel(Sample& sample, const Image& image, const Rectangle& area, int x, int y) {
  const std::int64_t column = std::int64_t{x - area.x} * image.width / area.width;
  const std::int64_t row = std::int64_t{y - area.y} * image.height / area.height;
  const std::uint8_t* pixel = &image.rgba[4 * (row * image.width + column)];
  if (pixel[3] < 128 && !sample.colour) return;
  const Rgb colour{pixel[0], pixel[1], pixel[2]};
  sample.colour =
      pixel[3] == 255 ? colour : blend(sample.colour.value_or(colour), colour, pixel[3] / 255.0);
  sample.pictured = sample.pictured || pixel[3] >= 128;
}

/// What most of a dot shows, where `first` is its top left sample among rows of `width`.
Sample mean_of(const Sample* first, int width) {
  std::array<int, 3> sums{};
  int coloured = 0;
  int pictured = 0;
  for (int i = 0; i < samples_across * samples_across; ++i) {
    const Sample& sample = first[i / samples_across * width + i % samples_across];
    if (!sample.colour) continue;
    sums = {sums[0] + sample.colour->red, sums[1] + sample.colour->green,
            sums[2] + sample.colour->blue};
    ++coloured;
    pictured += sample.pictured ? 1 : 0;
  }
  if (2 * coloured < samples_across * samples_across) return {};
  const auto mean = [&](int i) { return static_cast<std::uint8_t>(sums[i] / coloured); };
  return {Rgb{mean(0), mean(1), mean(2)}, 2 * pictured >= coloured};
}

char32_t shade_of(Rgb colour) {
  constexpr std::u32string_view shades = U" ░▒▓█";
  return shades[(3 * colour.red + 6 * colour.green + colour.blue) * shades.size() / 2560];
}

}  // namespace

const Image* Backdrop::picture(const Cartridge& cartridge, PictureId id) {
  if (!pictures_.contains(id)) {
    if (pictures_.size() == most_pictures_kept) pictures_.clear();
    pictures_[id] = cartridge.picture(id);
  }
  const std::optional<Image>& image = pictures_[id];
  return image && !image->rgba.empty() ? &*image : nullptr;
}

void Backdrop::compose(const Cartridge& cartridge) {
  const int width = size_.columns * samples_across;
  const int height = 2 * size_.rows * samples_across;
  std::vector<Sample> samples(static_cast<std::size_t>(width) * height);
  for (const auto& [area, clip, paint] : layers_) {
    const auto* fill = std::get_if<Colour>(&paint);
    const Image* image = fill ? nullptr : picture(cartridge, std::get<PictureId>(paint));
    if (!fill && !image) continue;
    const int left = sample_from(std::max(area.x, clip.x), width);
    const int right = sample_from(std::min(area.x + area.width, clip.x + clip.width), width);
    const int bottom = sample_from(std::min(area.y + area.height, clip.y + clip.height), height);
    for (int y = sample_from(std::max(area.y, clip.y), height); y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        Sample& sample = samples[y * width + x];
        if (fill) sample = {*fill};
        if (image) draw_pixel(sample, *image, area, x * sample_gap, y * sample_gap);
      }
    }
  }
  dots_.clear();
  for (int y = 0; y < height; y += samples_across) {
    for (int x = 0; x < width; x += samples_across) {
      const Sample mean = mean_of(&samples[y * width + x], width);
      dots_.push_back({mean.colour, mean.pictured});
    }
  }
}

void Backdrop::paint(Canvas& canvas, Area area, const Cartridge& cartridge,
                     const std::vector<Layer>& layers, const Look& page, bool colours) {
  const ScreenSize size = layers.empty() ? ScreenSize{0, 0} : ScreenSize{area.columns, area.rows};
  if (layers != layers_ || size != size_) {
    layers_ = layers;
    size_ = size;
    compose(cartridge);
  }
  for (int row = 0; row < size_.rows; ++row) {
    for (int column = 0; column < size_.columns; ++column) {
      const Position at{area.left + column, area.top + row};
      const Dot& upper = dots_[2 * row * size_.columns + column];
      const Dot& lower = dots_[(2 * row + 1) * size_.columns + column];
      const Colour top = upper.colour ? upper.colour : page.background;
      const Colour bottom = lower.colour ? lower.colour : page.background;
      if (!colours) {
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
