// The panel in which the player changes one cartridge's options, and the settings for reading.
#pragma once

#include <string>

#include "twinlamp/frontends/playing/slot.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp::frontends {

/// Each change is stored as it is made.
void show_options(Desk& desk, const Painter& behind, const ShelfCard& card);

/// Does what `/options` asks: shows the panel, or changes one option or setting.
void change_options_in_play(Desk& desk, const Painter& behind, Slot& slot,
                            const ChangeOptions& change);

/// Gives what to tell the player.
std::string change_setting(Desk& desk, const std::string& name, const std::string& value);

}  // namespace twinlamp::frontends
