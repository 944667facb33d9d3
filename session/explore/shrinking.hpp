// Cutting a script that shows a difference down to the commands that matter.
#pragma once

#include <functional>

#include "twinlamp/session/compare/lock_step.hpp"

namespace twinlamp {

/// Whether the turn just played shows what is sought.
using Shows = std::function<bool(const LockStep&)>;

/// `games` have played only their opening, and are left so. The result shows it on its last line,
/// and does not with any one line removed. A script that does not show it comes back unchanged.
Script shrink(LockStep& games, Script script, const Shows& shows);

}  // namespace twinlamp
