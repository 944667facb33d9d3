// Painting layers of pictures and colours in an area of the canvas, in whichever way the terminal
// has for pictures. It knows nothing of stories: anything that has `Layer`s can be shown with it.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "twinlamp/frontends/pictures/chafa.hpp"
#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/frontends/terminal/console.hpp"

namespace twinlamp::frontends {

/// The largest size within `most` that has the image's proportions, in cells of that many pixels.
ScreenSize cells_to_fit(const Image& image, ScreenSize most, PixelSize cell);

class Backdrop {
 public:
  Backdrop(Console& console, const Cartridge& cartridge)
      : console_(console), pictures_(cartridge) {}

  /// The layers are in virtual pixels from the area's corner. `page` shows where nothing is drawn.
  /// The console must have been told to prepare for pictures, or each cell gets just one colour.
  void paint(Canvas& canvas, Area area, const std::vector<Layer>& layers, const Look& page);

  /// Null if it cannot be drawn. It lasts until the next call or painting.
  const Image* image(const PictureId& id) { return pictures_.find(id); }

  /// The colour behind a cell of the canvas, in the area last painted.
  Colour colour_at(Position at) const;

 private:
  void choose_missing_symbols();

  Console& console_;
  PictureCache pictures_;
  Area area_;
  std::shared_ptr<const Raster> raster_;
  // The raster is drawn again only when its size or one of these changes.
  std::vector<Layer> layers_;
  PictureOutput output_;
  Colour page_;
  std::unordered_map<std::uint64_t, Symbol> symbols_;  ///< By the fingerprints of cells.
};

}  // namespace twinlamp::frontends
