// Waiting for input, for a signal or for a file to change, without using the processor meanwhile.
#pragma once

#include <optional>

#include <signal.h>

#include "twinlamp/frontends/playing/file_watch.hpp"

namespace twinlamp::frontends {

/// Holds back the signals that would end or disturb the program, so that they can be taken when the
/// game is safe. It must be made before any thread is.
class Signals {
 public:
  Signals();
  ~Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;

  int descriptor() const { return descriptor_; }
  /// The next one that has come, if any.
  std::optional<int> take();

 private:
  sigset_t before_{};
  int descriptor_;
};

enum class Woken { input, signal, file_change, sound, sync, timeout };

/// Waits on standard input and the others. `watch` may be null, and a negative time is for ever.
/// `speaker` is a `ProcessSpeaker`'s descriptor, and `sync` a `SyncProcess`'s.
Woken wait_for_any(const Signals& signals, FileWatch* watch, int timeout_ms, int speaker = -1,
                   int sync = -1);

}  // namespace twinlamp::frontends
