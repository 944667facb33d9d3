// The files that a scripted game saves, restores and appends to. None is one of the player's own
// saves: they are in memory, or at the paths that the script names.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/reply.hpp"

namespace twinlamp {

enum class NamedFiles { in_memory, on_disk };

/// Whether the text starts as a transcript does, one of a story's own or one from `/script`.
bool starts_as_a_transcript(std::string_view text);

class GameFiles {
 public:
  GameFiles() = default;
  /// `stem` starts the names that are suggested where the cartridge suggests none.
  GameFiles(NamedFiles where, std::string stem) : where_(where), stem_(std::move(stem)) {}

  /// The name that an empty answer stands for.
  std::string suggestion(const FileWait& wait) const;

  /// Reads or writes the named file. Throws `BadInput`, naming it, if that fails or would destroy
  /// something.
  FileAnswer answer(const FileWait& wait, std::string_view name);

  /// Adds the reply's share to the transcript and recording files. Throws `BadInput` once for a
  /// file that fails, and then leaves it alone.
  void append(const Reply& reply);

 private:
  FileAnswer answer_in_memory(const FileWait& wait, const std::string& name);
  FileAnswer answer_on_disk(const FileWait& wait, const std::string& path, bool suggested);

  NamedFiles where_ = NamedFiles::in_memory;
  std::string stem_ = "game";
  std::map<std::string, std::string> memory_;
  std::set<std::string> written_;  ///< The paths that this game has made.
  std::string transcript_path_;
  std::string recording_path_;
};

}  // namespace twinlamp
