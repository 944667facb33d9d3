// Searching the scrollback, on a screen of its own that leaves the game's view as it was.
#pragma once

#include <string>

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/player/play/scrollback.hpp"

namespace twinlamp::frontends {

/// `page` is the style of the story's empty page. The search starts with `wanted` already typed.
void search_scrollback(Desk& desk, const Scrollback& scrollback, const Style& page,
                       const std::string& wanted);

}  // namespace twinlamp::frontends
