// Reads the room, score, moves and time out of a status line that a story drew itself.
#pragma once

#include <string_view>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp {

/// It knows "Score: 5", "Moves: 12" or "Turns: 12", "5/12", and "9:05 pm". As the room it gives the
/// text at the left, up to a gap, whatever that says.
Status read_status_line(std::string_view line);

}  // namespace twinlamp
