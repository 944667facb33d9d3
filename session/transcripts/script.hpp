// Scripts: files of inputs, one a line. The one reader takes bare lists, `> command` lines,
// comments, and the key codes of Frotz's recordings.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/session/transcripts/directives.hpp"

namespace twinlamp {

/// One input. Whether it is a line, a key or a file's name depends on what the game waits for.
struct ScriptLine {
  std::string text;
  /// The key that ends the line, or is the whole of it. Empty if the wait timed out instead.
  std::optional<KeyPress> ended_by = KeyPress{};
  std::vector<Directive> directives;  ///< Those that stand before it. Only a record has any.

  /// Whether it is no input at all, but ends in a directive that starts or restores a game.
  bool jumps() const { return !directives.empty() && directives.back().jumps(); }
  /// Where a key is wanted: its first character, or if it has none, the key that ends it.
  KeyPress as_key() const;

  bool operator==(const ScriptLine&) const = default;
};

using Script = std::vector<ScriptLine>;

/// Reads a script that may still be arriving.
class ScriptReader {
 public:
  /// Adds the inputs of the whole lines that `lines` holds so far. Throws `BadInput`.
  void read(TextLines& lines, Script& script);

 private:
  /// Where the first command follows a `>`, blank lines are layout and not inputs.
  enum class Style { unknown, bare, prompted };
  Style style_ = Style::unknown;
  DirectiveReader directive_reader_;
  std::vector<Directive> directives_;  ///< Those whose input is yet to come.
};

/// `name` is what errors call the text. Throws `BadInput`.
Script parse_script(std::string text, std::string name = "script");
Script load_script(const std::filesystem::path& path);

/// What was typed after a prompt, with its key codes decoded.
ScriptLine parse_input(std::string_view typed);

/// Appends the input as a transcript shows it, which `parse_input` reads back.
void append_input(std::string& to, const ScriptLine& line);
std::string input_text(const ScriptLine& line);

/// The line with its directives, in a form that reads back whatever lines stand around it.
std::string recorded_text(const ScriptLine& line);

/// The text of a file that reads back as this script.
std::string script_text(const Script& script);

}  // namespace twinlamp
