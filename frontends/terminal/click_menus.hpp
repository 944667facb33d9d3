// The menus that open where the player clicks in a game.
#pragma once

#include <variant>

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/hotspots.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::frontends {

/// A choice that has a command, or else the stroke that closed the menu.
using ClickOutcome = std::variant<Choice, Stroke>;

/// A click on a thing opens its verbs, and one on no hotspot opens a menu of everything.
ClickOutcome follow_click(Desk& desk, const Painter& behind, const Play& play,
                          const Hotspots& hotspots, Position at);

}  // namespace twinlamp::frontends
