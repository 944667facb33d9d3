// Playing one cartridge in the terminal: where each key goes, and what the footer says.
#pragma once

#include <string>

#include "twinlamp/frontends/playing/slot.hpp"
#include "twinlamp/frontends/terminal/desk.hpp"

namespace twinlamp::frontends {

/// The cartridge is loaded again when its options have changed.
enum class Leaving { eject, flip, load_again, quit };

/// `half_typed` is on the line at the start, and gets what is left there at the end.
Leaving play_on_screen(Desk& desk, Slot& slot, std::string& half_typed);

}  // namespace twinlamp::frontends
