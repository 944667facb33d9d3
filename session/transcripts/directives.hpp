// Directives: the lines of a script that are not inputs, but that `/record` needs in order to
// replay a game exactly. Each is a comment that starts "# twinlamp:". For example,
//
//   # twinlamp: seed 12
//   save
//   # twinlamp: file
//   before the troll
//
// starts a game with seed 12, and tells it that its save was written, without writing one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/files/text_lines.hpp"

namespace twinlamp {

struct Directive {
  enum class Kind {
    seed,        ///< Starts a new game. Its number is the seed.
    state,       ///< Goes to the snapshot in `data`.
    screen,      ///< Columns, rows, 1 or 0 for graphics, and the interpreter number or 0.
    dice,        ///< The `bits`, `cycle`, `count` and `seed` of `Dice::State`.
    file,        ///< The next file that the game asks for succeeds, and holds `data`.
    no_file,     ///< The next file that the game asks for fails.
    whole_line,  ///< The input replaces the text that the game had put on the line.
    sound,       ///< It was the end of a sound, and not a timeout, that interrupted the input.
    music,       ///< The same, for the end of the music.
  };

  Kind kind = Kind::seed;
  std::vector<std::uint32_t> numbers;
  std::string data;
  std::string prompt;  ///< For `state`: the prompt at which the game stands.

  /// Whether it puts another game in the place of this one, and so stands without an input.
  bool jumps() const { return kind == Kind::seed || kind == Kind::state; }
  bool operator==(const Directive&) const = default;
};

/// The first line of a record, by which it is told from other files.
inline constexpr std::string_view record_heading =
    "# A record of play. To replay it: twinlamp run CARTRIDGE --script THIS-FILE\n";

/// Appends its lines, each with a newline.
void append_directive(std::string& to, const Directive& directive);

class DirectiveReader {
 public:
  /// Takes a comment, the line that `lines` last gave. Gives a directive if that completes one.
  /// Throws `BadInput` if the comment names a directive and is not in that directive's form.
  std::optional<Directive> read(std::string_view comment, const TextLines& lines);

 private:
  std::string data_;  ///< From the "data" lines since the last directive.
};

}  // namespace twinlamp
