// Layers of pictures and colours, drawn as pixels over a grid of the terminal's cells.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::frontends {

/// Red, green, blue and opacity, in that order in memory. 0 lets the terminal's own page show.
using Pixel = std::uint32_t;

Pixel to_pixel(const Colour& colour);

/// A rectangle of pixels, row by row from the top.
struct Bitmap {
  Bitmap() = default;
  explicit Bitmap(PixelSize its_size, Pixel fill = 0)
      : size(its_size), pixels(static_cast<std::size_t>(size.width) * size.height, fill) {}

  Pixel* at(int x, int y) { return &pixels[static_cast<std::size_t>(y) * size.width + x]; }
  const Pixel* at(int x, int y) const {
    return &pixels[static_cast<std::size_t>(y) * size.width + x];
  }

  PixelSize size;
  std::vector<Pixel> pixels;
};

/// Decodes each of a cartridge's pictures once, as far as memory allows.
class PictureCache {
 public:
  explicit PictureCache(const Cartridge& cartridge) : cartridge_(&cartridge) {}

  /// Null if it cannot be drawn. It lasts until the next call.
  const Image* find(const PictureId& id);

 private:
  const Cartridge* cartridge_;
  std::map<PictureId, std::optional<Image>> images_;
  std::size_t bytes_ = 0;
};

class Raster {
 public:
  /// The layers are in virtual pixels, 8 by 16 to a cell, and each cell gets `cell` real ones.
  /// `page` stands for the default colour, and shows where nothing is drawn.
  Raster(const std::vector<Layer>& layers, ScreenSize size, PixelSize cell, const Colour& page,
         PictureCache& pictures);

  ScreenSize size() const { return size_; }

  /// A hash of the cell's pixels, or 0 if they are all one colour.
  std::uint64_t fingerprint(Position at) const {
    return fingerprints_[at.row * size_.columns + at.column];
  }
  /// The one colour that best stands for the cell.
  Colour colour(Position at) const;
  /// Copies a cell's pixels to a cell of a bitmap that has cells of the same size.
  void copy(Position from, Bitmap& bitmap, Position to) const;

 private:
  void draw(const Layer& layer, const Colour& page, PictureCache& pictures);
  std::uint64_t hash_cell(Position at) const;

  ScreenSize size_;
  PixelSize cell_;
  Bitmap bitmap_;
  std::vector<std::uint64_t> fingerprints_;
};

}  // namespace twinlamp::frontends
