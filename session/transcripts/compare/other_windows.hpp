// What a game shows outside its main window: a story's upper window, where menus, maps and
// quotations are drawn, or the other windows of a version 6 story.
#pragma once

#include <string>

#include "twinlamp/session/interface/session.hpp"

namespace twinlamp {

struct OtherWindows {
  /// A line for each row, as far as the last that shows anything.
  std::string text;
  /// The same rows, with a `#` for each cell in reverse video. A menu may mark its choice so.
  std::string highlights;

  bool operator==(const OtherWindows&) const = default;
};

/// The status line is left out. From version 4 on a story draws its own, which is taken to be the
/// top row. But while it waits for a key, a top row with no score, moves or time is taken for the
/// title of a menu, and is kept.
OtherWindows other_windows_of(const Session& session);

}  // namespace twinlamp
