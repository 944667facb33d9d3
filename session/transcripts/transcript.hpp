// Saved transcripts, our own and other interpreters'. Nothing in one marks where a reply ends and
// a command begins, so the reader is told what the game itself replied, and looks for that first.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/wait.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp {

/// A line such as `** game: tutorial`, as RegTest writes them.
struct Setting {
  std::string key;  ///< In lower case.
  std::string value;
};

std::optional<Setting> parse_setting(std::string_view line);
/// Throws `BadInput`.
std::uint32_t parse_seed(std::string_view digits);

struct Transcript {
  std::string name;
  std::string header;  ///< The comments and settings above the text, as they were written.
  std::string game;    ///< From `** game:`.
  std::optional<std::uint32_t> seed;  ///< From `** seed:`.
  std::string text;
  int width = 0;        ///< Of its longest line, which is about where it was wrapped if it was.
  bool spaced = false;  ///< Most of its prompts follow a blank line.
  bool mostly_bare_prompts = false;  ///< As when dfrotz reads its commands from a pipe.
};

/// `name` is what errors call the text. Throws `BadInput`.
Transcript parse_transcript(std::string text, const std::string& name);
Transcript load_transcript(const std::filesystem::path& path);

struct TranscriptTurn {
  std::string_view text;           ///< A reply, with its prompt.
  std::optional<ScriptLine> next;  ///< What was typed there. Empty at the end.
};

class TranscriptReader {
 public:
  /// The script may be null. If given, it must hold the transcript's commands, or else supply them
  /// to a transcript that shows none. Both must outlive this.
  TranscriptReader(const Transcript& transcript, const Script* script);

  /// `guide` is what the other side replied on this turn, and `wait` what it wants next. Throws
  /// `BadInput` if the script and the transcript disagree.
  TranscriptTurn next(std::string_view guide, const Wait& wait);

  /// Gives what the game would reply to a command, without playing it.
  using Trial = std::function<std::string(const ScriptLine&)>;
  /// If the command that `next` has just given was wrapped, adds the rest of it. Nothing marks
  /// where such a command ends and its reply begins, so each way to read it is put to `trial`.
  /// Where that settles nothing, or there is no game to ask, the layout decides.
  void join_wrapped(ScriptLine& command, const Trial& trial = {});

  /// All that has not been read.
  std::string_view rest() const { return rest_; }

 private:
  std::size_t reply_length(std::string_view guide, const Wait& wait);
  std::size_t find_prompt(std::string_view guide, bool any_prompt) const;
  ScriptLine take_input(std::string_view guide, const Wait& wait);
  std::optional<ScriptLine> take_scripted_input(std::string_view guide, const Wait& wait);

  const Transcript& transcript_;
  const Script* script_;
  std::string_view rest_;
  std::size_t inputs_ = 0;
  bool echoes_ = true;
  int unanswered_ = 0;  ///< Waits in a row for a key or a file that took nothing from the text.
};

/// How much of `text` it takes to say `start`, white space apart. `npos` if it does not begin so.
std::size_t length_of(std::string_view start, std::string_view text);

/// Whether a transcript that opens so has missed the start of a game that opens so.
bool starts_in_mid_game(std::string_view opening, std::string_view game_opening);

/// The text without a last line that is only a `>`.
std::string_view without_prompt(std::string_view text);

}  // namespace twinlamp
