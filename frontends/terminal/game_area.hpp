// How much of the terminal a game has, once the margins and the footer are taken out.
#pragma once

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
#include "twinlamp/session/player/shelf/settings.hpp"

namespace twinlamp::frontends {

/// Where text goes: in the middle of the terminal, between the margins, and on all of its rows.
Area text_column(ScreenSize terminal, const Settings& settings);

/// What a cartridge is told that it has. Stories were written for 24 rows, so in a terminal with no
/// more than that, an automatic footer is counted in, and gives way when the story needs its row.
ScreenSize game_size(ScreenSize terminal, const Settings& settings, FooterChoice footer);

}  // namespace twinlamp::frontends
