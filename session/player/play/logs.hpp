// The transcripts and records of commands that are being written, each as play goes.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace twinlamp {

/// A kind of log. Its name is stored in autosaves, and its file is the default.
struct Log {
  std::string_view name;
  std::string_view file;
};

inline constexpr Log own_transcript{"transcript", "transcript.txt"};
inline constexpr Log own_recording{"recording", "commands.txt"};
inline constexpr Log story_transcript{"story-transcript", "story-transcript.txt"};
inline constexpr Log story_recording{"story-recording", "story-commands.txt"};

class Logs {
 public:
  using Paths = std::map<std::string, std::string>;

  explicit Logs(Paths paths = {}) : paths_(std::move(paths)) {}

  const Paths& paths() const { return paths_; }
  bool is_open(Log log) const { return !paths_.empty() && paths_.contains(std::string(log.name)); }

  /// What the file holds already is kept. Throws `BadInput` if it cannot be written.
  void open(Log log, const std::filesystem::path& path);
  void close(Log log) { paths_.erase(std::string(log.name)); }

  /// Does nothing unless the log is open. If the write fails, it closes it and throws `BadInput`.
  void write(Log log, std::string_view text);

 private:
  Paths paths_;
};

}  // namespace twinlamp
