// What a frontend sends to a session. Each kind answers one kind of wait in wait.hpp.
#pragma once

#include <string>
#include <variant>

#include "twinlamp/session/interface/sound.hpp"

namespace twinlamp {

/// A Unicode character, as `Key{U'a'}`, or one of the named keys.
enum class Key : char32_t {
  backspace = 8,
  enter = 13,
  escape = 27,
  up = 0x110000,
  down,
  left,
  right,
  f1,  ///< F2 to F12 follow in order.
  f12 = f1 + 11,
  keypad0,  ///< Keypad 1 to 9 follow in order.
  keypad9 = keypad0 + 9,
  double_click,
  click,
};

constexpr bool is_click(Key key) { return key == Key::click || key == Key::double_click; }

/// A cell of the screen, counted from 0 at the top left.
struct Position {
  int column = 0;
  int row = 0;
  bool operator==(const Position&) const = default;
};

/// Answers a `KeyWait`.
struct KeyPress {
  Key key = Key::enter;
  Position pointer;  ///< Where a click landed.
  bool operator==(const KeyPress&) const = default;
};

/// Answers a `LineWait`.
struct Line {
  std::string text;   ///< The whole line in UTF-8, with what remains of any preloaded text.
  KeyPress ended_by;  ///< Enter, or one of the wait's terminators.
  bool operator==(const Line&) const = default;
};

/// Answers a `LineWait` or a `KeyWait` whose timeout has passed.
struct Timeout {
  std::string typed;  ///< The line so far. It comes back preloaded if the same read goes on.
  bool operator==(const Timeout&) const = default;
};

/// Answers a `FileWait`.
struct FileAnswer {
  bool succeeded = false;
  std::string contents;  ///< The file's bytes, where the cartridge asked to read one.
  bool operator==(const FileAnswer&) const = default;
};

/// Tells a session at a `LineWait` or a `KeyWait` that the sound it last started in a channel has
/// played out. Unless the session is `interactive`, a sound has also played out at the next answer.
struct SoundFinished {
  std::string typed;  ///< As in `Timeout`.
  SoundChannel channel = SoundChannel::effect;
  bool operator==(const SoundFinished&) const = default;
};

/// Answers `Paused`.
struct Resume {
  bool operator==(const Resume&) const = default;
};

using Input = std::variant<Line, KeyPress, Timeout, FileAnswer, SoundFinished, Resume>;

}  // namespace twinlamp
