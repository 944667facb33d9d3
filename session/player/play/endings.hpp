// Telling a real ending from a player who quit. A story does not say which it was: it just stops,
// and often it does not even stop at a real ending, but asks whether to restart, restore or quit.
// So these look at the last few inputs, and try other answers on copies of the game.
#pragma once

#include <cstddef>
#include <optional>

#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp {

/// How to get from a game that was quit to the prompt before QUIT.
struct WayBack {
  std::size_t moment = 0;     ///< Go back to this one of `Playthrough::moments`...
  std::optional<Input> then;  ///< ...and send this, such as "take lamp" for "take lamp. quit".
};

/// For a game that has just ended. Empty if that was a real ending.
std::optional<WayBack> way_back_from_quitting(const Playthrough& game);

/// Whether the game is over but for its question "RESTART, RESTORE or QUIT?".
bool asks_final_question(const Playthrough& game);

}  // namespace twinlamp
