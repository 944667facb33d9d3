// The full-screen terminal: the menu, and the cartridges played from it.
#pragma once

#include "twinlamp/frontends/playing/slot.hpp"
#include "twinlamp/session/player/shelf/settings.hpp"

namespace twinlamp::frontends {

/// Whether standard input and output are a terminal that can show it.
bool has_terminal();

/// Throws `BadInput` if the cartridge that the request names cannot be played.
void play_in_terminal(PlayRequest request, Settings settings);

}  // namespace twinlamp::frontends
