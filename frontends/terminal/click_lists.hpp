// The exits, things and commands that can be clicked, as a few short lists.
#pragma once

#include "twinlamp/frontends/terminal/hotspots.hpp"
#include "twinlamp/frontends/terminal/palette.hpp"

namespace twinlamp::frontends {

/// Paints as many as fit, and adds them to the hotspots.
void paint_click_lists(Canvas& canvas, Area area, const Palette& palette, Hotspots& hotspots);

}  // namespace twinlamp::frontends
