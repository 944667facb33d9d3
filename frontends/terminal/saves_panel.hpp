// The panel of named saves. It serves Twinlamp's commands and the cartridge's own alike.
#pragma once

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::frontends {

/// Lets the player save, restore or delete. If a save's name is being asked for, it answers that.
void show_saves(Desk& desk, const Painter& behind, Play& play);

}  // namespace twinlamp::frontends
