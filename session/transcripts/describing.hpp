// What a session shows and waits for, in words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/reply.hpp"
#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/session/interface/wait.hpp"

namespace twinlamp {

/// The rows of the upper window as text, without their trailing spaces.
std::vector<std::string> grid_lines(const Screen& screen);

/// "line", "key", "file" or "ended".
std::string_view waiting_for(const Wait& wait);

/// Such as "the game has ended".
std::string describe(const Wait& wait);

/// Such as "a rule failed: world.yaml:12: division by zero" or "fault: stack overflow". Empty if
/// nothing went wrong in the turn.
std::string failure_in(const Reply& reply);

/// Such as "Kitchen  Score: 10  Moves: 5".
std::string describe(const Status& status);

/// Such as "9:05" or "21:05".
std::string describe(ClockTime time);

}  // namespace twinlamp
