// How long a game has been played.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace twinlamp {

class PlayClock {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// It starts stopped.
  explicit PlayClock(std::int64_t milliseconds = 0) : earlier_ms_(milliseconds) {}

  void start(Time now = std::chrono::steady_clock::now()) {
    if (!since_) since_ = now;
  }

  void stop(Time now = std::chrono::steady_clock::now()) { *this = PlayClock(milliseconds(now)); }

  std::int64_t milliseconds(Time now = std::chrono::steady_clock::now()) const {
    return earlier_ms_ + (since_ ? (now - *since_) / std::chrono::milliseconds(1) : 0);
  }

 private:
  std::int64_t earlier_ms_;  ///< From before it was last started.
  std::optional<Time> since_;
};

}  // namespace twinlamp
