// A story's pictures and fills as coloured half-blocks, two square dots to a cell.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::frontends {

class Backdrop {
 public:
  /// `page` shows where nothing is drawn. Without colours, pictures are drawn in shades.
  void paint(Canvas& canvas, Area area, const Cartridge& cartridge,
             const std::vector<Layer>& layers, const Look& page, bool colours);

  /// The one colour that stands behind text in this cell of the area last painted.
  Colour behind(Position at) const;

 private:
  struct Dot {
    Colour colour;
    bool pictured = false;
  };

  void compose(const Cartridge& cartridge);
  const Image* picture(const Cartridge& cartridge, PictureId id);

  std::map<PictureId, std::optional<Image>> pictures_;
  // The dots are composed again only when the layers or the size change.
  std::vector<Layer> layers_;
  ScreenSize size_{0, 0};
  std::vector<Dot> dots_;
};

}  // namespace twinlamp::frontends
