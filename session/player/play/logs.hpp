// The transcripts and records of commands that are being written, each as play goes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/saves/storage.hpp"

namespace twinlamp {

/// A kind of log.
struct Log {
  std::string_view name;  ///< As autosaves store it.
  std::string_view usual_file;
  std::string_view called;  ///< In what the player is told.
  /// Whether a file that holds this is a log of the kind, and so can be added to without asking.
  bool (*recognises)(std::string_view contents);
};

extern const Log own_transcript;    ///< From `/script`.
extern const Log own_recording;     ///< From `/record`.
extern const Log story_transcript;  ///< From the cartridge's own SCRIPT.
extern const Log story_recording;   ///< From the cartridge's own RECORDING.

class Logs {
 public:
  explicit Logs(Storage& storage) : storage_(storage) {}

  const LogFiles& files() const { return files_; }
  bool is_open(const Log& log) const { return find(log) != nullptr; }
  /// How many bytes the log's file should hold, or 0 if the log is not open.
  std::size_t size(const Log& log) const;
  /// Whether the log is open and its file holds that many, so that nothing else has changed it.
  bool is_as_written(const Log& log) const;

  /// Whether the file holds something else, so that the player must agree before it is used.
  /// Throws `BadInput` if another log is being written there.
  bool needs_consent(const Log& log, const std::string& file) const;
  /// What the file holds already is kept. Throws `BadInput` if it cannot be written.
  void open(const Log& log, const std::string& file);
  void close(const Log& log) { files_.erase(std::string(log.name)); }

  /// Goes on with the logs of an autosave, but for any whose file has come to hold something else.
  void resume(LogFiles files);

  // These do nothing unless the log is open. If the file fails, they close the log.
  void write(const Log& log, std::string_view text);
  void shorten(const Log& log, std::size_t size);

  /// Why logs have closed by themselves since this was last called, in words for the player.
  std::vector<std::string> take_failures();

 private:
  const LogFile* find(const Log& log) const;
  template <class Change>
  void change(const Log& log, Change change);

  Storage& storage_;
  LogFiles files_;
  std::vector<std::string> failures_;
};

}  // namespace twinlamp
