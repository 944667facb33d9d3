// Plain mode: play line by line, for a screen reader or a pipe.
#pragma once

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/playing/slot.hpp"

namespace twinlamp::frontends {

ExitCode play_plainly(PlayRequest request);

}  // namespace twinlamp::frontends
