// Which object is the player. A story's guess from one position can be wrong, since the thing last
// named is in the room and in a variable too. So a trial game walks about, naming nothing, and the
// player is the object that is most often guessed and that most often moves.
#pragma once

#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

class PlayerTracker {
 public:
  explicit PlayerTracker(const Cartridge& cartridge);

  /// The number of the player's object, or 0.
  int player_in(const Session& session) const;

 private:
  int usual_player_ = 0;
  /// The globals that held it all through the trial. Once none does, someone else is being played.
  std::vector<int> holders_;
};

}  // namespace twinlamp
