// A story's pictures and fills as coloured half-blocks, two square dots to a cell.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/frontends/terminal/fitting.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::frontends {

class Backdrop {
 public:
  /// Without colours, pictures are drawn in shades.
  Backdrop(const Cartridge& cartridge, bool colours) : cartridge_(cartridge), colours_(colours) {}

  /// `page` shows where nothing is drawn.
  void paint(Canvas& canvas, Area area, const std::vector<Layer>& layers, const Fitting& fitting,
             const Look& page);

  /// The one colour that stands behind text in this cell of the area last painted.
  Colour behind(Position at) const;

 private:
  struct Dot {
    Colour colour;
    bool pictured = false;
  };

  static Dot dot_from(const Dot* corner, int width);
  void compose();
  void draw(const Layer& layer, std::vector<Dot>& pixels);
  const Image* picture(PictureId id);

  const Cartridge& cartridge_;
  bool colours_;
  std::map<PictureId, std::optional<Image>> pictures_;
  // The dots are drawn again only when one of these three changes.
  std::vector<Layer> layers_;
  Fitting fitting_;
  ScreenSize size_{0, 0};
  std::vector<Dot> dots_;
};

}  // namespace twinlamp::frontends
