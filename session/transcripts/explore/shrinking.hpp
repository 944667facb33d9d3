// Cutting a script that shows a difference down to the commands that matter.
#pragma once

#include <functional>

#include "twinlamp/session/transcripts/compare/lock_step.hpp"

namespace twinlamp::exploring {

/// Whether the turn just played shows what is sought.
using Shows = std::function<bool(const LockStep&)>;

/// `games` have played only their opening. Afterwards the script shows it on its last line, and
/// does not with any one line removed; one that never showed it is unchanged. Gives false if the
/// work was cut short, after two million turns.
bool shrink(LockStep& games, Script& script, const Shows& shows);

}  // namespace twinlamp::exploring
