// The process that plays sounds through SDL2_mixer. process_speaker.hpp says why it is a process.
#pragma once

namespace twinlamp::frontends {

/// Serves the requests that come on standard input, and exits when that is closed.
[[noreturn]] void run_mixer();

}  // namespace twinlamp::frontends
