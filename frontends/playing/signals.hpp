// Waiting for input, for a signal or for a file to change, without using the processor meanwhile.
#pragma once

#include <filesystem>
#include <optional>

#include <signal.h>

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

/// Tells when a cartridge's file, or any file in and below its folder, is saved.
class FileWatch {
 public:
  /// Throws `BadInput` if the system refuses.
  explicit FileWatch(const std::filesystem::path& path);
  ~FileWatch();
  FileWatch(const FileWatch&) = delete;
  FileWatch& operator=(const FileWatch&) = delete;

  int descriptor() const { return descriptor_; }
  /// Waits out the burst of changes that an editor makes, and gives whether any of them matters.
  bool take_changes();

 private:
  void watch_folders();

  std::filesystem::path path_;
  int descriptor_;
};

enum class Woken { input, signal, file_change, timeout };

/// Waits on standard input and the others. `watch` may be null, and a negative time is for ever.
Woken wait_for_any(const Signals& signals, FileWatch* watch, int timeout_ms);

}  // namespace twinlamp::frontends
