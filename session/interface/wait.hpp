// Why a session has stopped running, and so what it can be sent next.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/input.hpp"

namespace twinlamp {

struct LineWait {
  /// The start of the line. The cartridge has already printed it, so it is not echoed again.
  std::string preloaded;
  std::size_t max_length = 0;    ///< In characters.
  std::vector<Key> terminators;  ///< Keys that end the line as Enter does, and so don't edit it.
  int timeout_ms = 0;            ///< 0 waits for ever.
  /// The same read goes on after a `Timeout` or `SoundFinished`. `preloaded` is then what the
  /// player had typed, which the frontend shows again below any text that arrived meanwhile.
  bool continued = false;
  bool operator==(const LineWait&) const = default;
};

struct KeyWait {
  int timeout_ms = 0;  ///< 0 waits for ever.
  bool operator==(const KeyWait&) const = default;
};

enum class FilePurpose {
  save,         ///< Store `contents`, a saved game.
  restore,      ///< Answer with a saved game.
  write_table,  ///< Store `contents`, data of the story's own.
  read_table,   ///< Answer with such data.
  transcript,   ///< Choose where `Reply::transcript` is to be appended.
  record,       ///< Choose where `Reply::recording` is to be appended.
  replay,       ///< Answer with a file of commands, which the session then plays.
};

/// A session opens no file itself: it asks.
struct FileWait {
  FilePurpose purpose = FilePurpose::save;
  std::string name;        ///< The cartridge's suggestion: a plain name with no folder, or empty.
  bool ask_player = true;  ///< If false, use `name` inside the cartridge's folder and ask nothing.
  std::string contents;
  bool operator==(const FileWait&) const = default;
};

/// The game has not started yet, or has used its step budget. `Resume` carries on.
struct Paused {
  bool operator==(const Paused&) const = default;
};

struct Ended {
  bool operator==(const Ended&) const = default;
};

/// The cartridge cannot go on. Restoring a snapshot still works.
struct Faulted {
  std::string message;
  bool operator==(const Faulted&) const = default;
};

using Wait = std::variant<Paused, LineWait, KeyWait, FileWait, Ended, Faulted>;

inline bool is_over(const Wait& wait) {
  return std::holds_alternative<Ended>(wait) || std::holds_alternative<Faulted>(wait);
}

/// In milliseconds, or 0 if it waits for ever.
inline int timeout_of(const Wait& wait) {
  if (const auto* line = std::get_if<LineWait>(&wait)) return line->timeout_ms;
  const auto* key = std::get_if<KeyWait>(&wait);
  return key ? key->timeout_ms : 0;
}

/// Whether a line is awaited, and the key is one of its terminators.
inline bool ends_line(const Wait& wait, Key key) {
  const auto* line = std::get_if<LineWait>(&wait);
  return line && std::ranges::count(line->terminators, key) != 0;
}

}  // namespace twinlamp
