// How the two families of compiler store an exit in a room's property.
#pragma once

#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

namespace twinlamp::porting {

/// A part that the exit lacks is 0.
struct StoredExit {
  int to = 0;  ///< In Inform's, this may be a door and not a room.
  int door = 0;
  std::optional<int> variable;  ///< The global that opens the way, counted from 0.
  zmachine::Address blocked = 0;
  zmachine::Address routine = 0;  ///< Code decides, so the port must say what happens.
};

StoredExit read_exit(const SourceStory& source, const zmachine::PropertyRecord& property);

}  // namespace twinlamp::porting
