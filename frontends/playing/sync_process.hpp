// A sync in a process of its own, which nothing waits for. It outlives the game and the terminal,
// so that quitting is instant and the last moves still reach the server.
#pragma once

#include <string_view>

namespace twinlamp::frontends {

/// The program is run under this name to be that process.
inline constexpr std::string_view sync_process_name = "twinlamp-sync";
[[noreturn]] void run_sync_process();

class SyncProcess {
 public:
  SyncProcess() = default;
  /// The sync goes on.
  ~SyncProcess() { forget(); }
  SyncProcess(const SyncProcess&) = delete;
  SyncProcess& operator=(const SyncProcess&) = delete;

  /// Does nothing unless the player is logged in.
  void start();
  /// Never waits.
  bool is_running();
  /// It can be read once the sync has ended. Negative when `is_running` has given false.
  int descriptor() const { return descriptor_; }

 private:
  void forget();

  int descriptor_ = -1;
};

}  // namespace twinlamp::frontends
