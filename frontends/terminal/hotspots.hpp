// What can be clicked in a game, and where on the screen it was last painted.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/session/interface/clickables.hpp"

namespace twinlamp::frontends {

/// A click in the area opens a thing's verbs, or else sends a command.
struct Hotspot {
  Area area;
  int thing = 0;
  std::string command;
};

struct Hotspots {
  Clickables offered;
  std::size_t first_paragraph = 0;  ///< Those before it have no links.
  std::vector<Hotspot> painted;

  const Hotspot* at(Position place) const {
    for (const Hotspot& spot : painted) {
      if (spot.area.holds(place)) return &spot;
    }
    return nullptr;
  }
};

}  // namespace twinlamp::frontends
