#include "twinlamp/frontends/pictures/raster.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <string_view>

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_bytes_cached = 128 << 20;

using Channels = std::array<std::uint8_t, 4>;
constexpr int opacity = 3;
constexpr auto opaque = std::bit_cast<Pixel>(Channels{0, 0, 0, 255});

/// From `first` up to but not including `last`.
struct Span {
  int first = 0;
  int last = 0;

  int size() const { return last - first; }
  Span within(Span other) const {
    return {std::max(first, other.first), std::min(last, other.last)};
  }
};

/// From virtual pixels to real ones. However thin a line is, it keeps one pixel.
Span to_real(int start, int length, int virtual_cell, int real_cell) {
  const int first = start * real_cell / virtual_cell;
  return {first, std::max((start + length) * real_cell / virtual_cell, first + (length > 0))};
}

/// Which of an image's `count` columns or rows lie under a pixel, where the image is stretched over
/// `whole`. An enlarged image gives just one, so that its edges stay sharp.
Span source_of(int pixel, Span whole, int count) {
  const auto edge = [&](int halves) {
    return static_cast<int>((std::int64_t{2} * (pixel - whole.first) + halves) * count /
                            (std::int64_t{2} * whole.size()));
  };
  return count <= whole.size() ? Span{edge(1), edge(1) + 1} : Span{edge(0), edge(2)};
}

/// Adds up colours, each as much as it is opaque.
class Mean {
 public:
  void add(Pixel pixel) {
    const auto channels = std::bit_cast<Channels>(pixel);
    for (int i = 0; i < opacity; ++i) sums_[i] += std::uint64_t{channels[i]} * channels[opacity];
    sums_[opacity] += channels[opacity];
    ++count_;
  }

  Pixel result() const {
    if (sums_[opacity] == 0) return 0;
    const auto mean = [&](int i) { return static_cast<std::uint8_t>(sums_[i] / sums_[opacity]); };
    return std::bit_cast<Pixel>(
        Channels{mean(0), mean(1), mean(2), static_cast<std::uint8_t>(sums_[opacity] / count_)});
  }

 private:
  std::array<std::uint64_t, 4> sums_{};
  int count_ = 0;
};

Pixel pixel_of(const Image& image, int x, int y) {
  Pixel pixel = 0;
  std::memcpy(&pixel, &image.rgba[sizeof pixel * (y * image.width + x)], sizeof pixel);
  return pixel;
}

Pixel mean_of(const Image& image, Span across, Span down) {
  if (across.size() == 1 && down.size() == 1) return pixel_of(image, across.first, down.first);
  Mean mean;
  for (int y = down.first; y < down.last; ++y) {
    for (int x = across.first; x < across.last; ++x) mean.add(pixel_of(image, x, y));
  }
  return mean.result();
}

/// The result is opaque or is 0, since the terminal's own page is of an unknown colour.
Pixel laid_over(Pixel above, Pixel below) {
  auto top = std::bit_cast<Channels>(above);
  const auto bottom = std::bit_cast<Channels>(below);
  const int share = top[opacity];
  if (below == 0) return share >= 128 ? above | opaque : 0;
  for (int i = 0; i < opacity; ++i) {
    top[i] = static_cast<std::uint8_t>((top[i] * share + bottom[i] * (255 - share)) / 255);
  }
  return std::bit_cast<Pixel>(top) | opaque;
}

void lay_row(const std::vector<Pixel>& row, Pixel* target) {
  for (const Pixel pixel : row) {
    const Pixel cover = pixel & opaque;
    if (cover != 0) *target = cover == opaque ? pixel : laid_over(pixel, *target);
    ++target;
  }
}

}  // namespace

Pixel to_pixel(const Colour& colour) {
  return colour ? std::bit_cast<Pixel>(Channels{colour->red, colour->green, colour->blue, 255}) : 0;
}

const Image* PictureCache::find(const PictureId& id) {
  if (bytes_ > most_bytes_cached && !images_.contains(id)) {
    images_.clear();
    bytes_ = 0;
  }
  const auto [entry, is_new] = images_.try_emplace(id);
  std::optional<Image>& image = entry->second;
  if (is_new) image = cartridge_->picture(id);
  if (!image || image->rgba.empty()) return nullptr;
  if (is_new) bytes_ += image->rgba.size();
  return &*image;
}

Raster::Raster(const std::vector<Layer>& layers, ScreenSize size, PixelSize cell,
               const Colour& page, PictureCache& pictures)
    : size_(size),
      cell_(cell),
      bitmap_({size.columns * cell.width, size.rows * cell.height}, to_pixel(page)) {
  for (const Layer& layer : layers) draw(layer, page, pictures);
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      fingerprints_.push_back(hash_cell({column, row}));
    }
  }
}

void Raster::draw(const Layer& layer, const Colour& page, PictureCache& pictures) {
  const auto across = [&](const Rectangle& r) {
    return to_real(r.x, r.width, cell_width, cell_.width);
  };
  const auto down = [&](const Rectangle& r) {
    return to_real(r.y, r.height, cell_height, cell_.height);
  };
  const Span columns =
      across(layer.area).within(across(layer.clip)).within({0, bitmap_.size.width});
  const Span rows = down(layer.area).within(down(layer.clip)).within({0, bitmap_.size.height});
  if (columns.size() <= 0 || rows.size() <= 0) return;

  if (const auto* colour = std::get_if<Colour>(&layer.paint)) {
    const std::vector<Pixel> row(columns.size(), to_pixel(*colour ? *colour : page));
    for (int y = rows.first; y < rows.last; ++y)
      std::ranges::copy(row, bitmap_.at(columns.first, y));
    return;
  }
  const Image* image = pictures.find(std::get<PictureId>(layer.paint));
  if (image == nullptr) return;
  std::vector<Span> sources;
  for (int x = columns.first; x < columns.last; ++x) {
    sources.push_back(source_of(x, across(layer.area), image->width));
  }
  std::vector<Pixel> row(sources.size());
  int row_source = -1;
  for (int y = rows.first; y < rows.last; ++y) {
    const Span source = source_of(y, down(layer.area), image->height);
    // The rows of an enlarged image repeat.
    for (std::size_t i = 0; source.first != row_source && i < row.size(); ++i) {
      row[i] = mean_of(*image, sources[i], source);
    }
    row_source = source.first;
    lay_row(row, bitmap_.at(columns.first, y));
  }
}

std::uint64_t Raster::hash_cell(Position at) const {
  const Pixel* corner = bitmap_.at(at.column * cell_.width, at.row * cell_.height);
  const std::size_t row_bytes = cell_.width * sizeof(Pixel);
  const auto row = [&](int y) { return corner + std::ptrdiff_t{y} * bitmap_.size.width; };
  bool plain = std::memcmp(corner, corner + 1, row_bytes - sizeof(Pixel)) == 0;
  for (int y = 1; y < cell_.height && plain; ++y)
    plain = std::memcmp(corner, row(y), row_bytes) == 0;
  if (plain) return 0;
  std::uint64_t hash = 0;
  for (int y = 0; y < cell_.height; ++y) {
    const std::string_view bytes(reinterpret_cast<const char*>(row(y)), row_bytes);
    hash = hash * 1'000'003 + std::hash<std::string_view>{}(bytes);
  }
  return hash | 1;
}

// Text looks best on the colour that most of its cell has, if there is one, since that is likely to
// be the colour of the cells around it.
Colour Raster::colour(Position at) const {
  Pixel chosen = *bitmap_.at(at.column * cell_.width, at.row * cell_.height);
  if (fingerprint(at) != 0) {
    Bitmap cell(cell_);
    copy(at, cell, {});
    const auto middle = cell.pixels.begin() + std::ssize(cell.pixels) / 2;
    std::nth_element(cell.pixels.begin(), middle, cell.pixels.end());
    chosen = *middle;
    if (2 * std::ranges::count(cell.pixels, chosen) < std::ssize(cell.pixels)) {
      Mean mean;
      for (const Pixel pixel : cell.pixels) mean.add(pixel);
      chosen = mean.result();
    }
  }
  const auto channels = std::bit_cast<Channels>(chosen);
  return channels[opacity] < 128 ? Colour{} : Rgb{channels[0], channels[1], channels[2]};
}

void Raster::copy(Position from, Bitmap& bitmap, Position to) const {
  for (int y = 0; y < cell_.height; ++y) {
    std::copy_n(bitmap_.at(from.column * cell_.width, from.row * cell_.height + y), cell_.width,
                bitmap.at(to.column * cell_.width, to.row * cell_.height + y));
  }
}

}  // namespace twinlamp::frontends
