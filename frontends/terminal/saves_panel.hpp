// The panel of named saves. It serves Twinlamp's commands and the cartridge's own alike.
#pragma once

#include "twinlamp/frontends/playing/slot.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"

namespace twinlamp::frontends {

/// Lets the player save, restore or delete. If a save's name is being asked for, it answers that.
void show_saves(Desk& desk, const Painter& behind, Slot& slot);

/// Lets the player choose between the game in play and one from another machine.
void choose_game(Desk& desk, const Painter& behind, Play& play, const RivalGame& rival);

}  // namespace twinlamp::frontends
