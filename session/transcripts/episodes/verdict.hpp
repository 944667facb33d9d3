// Whether a turn killed the player or ended the game, and whether that was a win. A world reports
// these. A story does not, so its words are read, and other answers are tried at its questions.
#pragma once

#include <optional>
#include <string_view>

#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

struct Verdict {
  bool died = false;        ///< Some games then bring the player back.
  bool over = false;        ///< It has stopped, or asks only whether to restart, restore or quit.
  std::optional<bool> won;  ///< Empty if the game does not say, as with "*** The End ***".
  std::optional<int> last_score;  ///< If the ending states it.
};

/// `reply` is the player's last, and is not valid afterwards. `text` is all that the turn printed.
/// The game is left as it was.
Verdict judge_turn(ScriptPlayer& player, const Reply& reply, std::string_view text, bool was_over);

}  // namespace twinlamp
