// Plays a game from script lines. One line gives one reply, however many times the session stops
// on the way to ask for a file of its own or for more steps.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/transcripts/game_files.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp {

inline constexpr std::uint64_t default_max_steps = 1'000'000'000;

struct PlayerOptions {
  SessionOptions session;                       ///< Its step budget gives way to `max_steps`.
  std::uint64_t max_steps = default_max_steps;  ///< For one turn.
  GameFiles files;
};

class ScriptPlayer {
 public:
  /// Everything that decides the game's future.
  struct Checkpoint {
    Snapshot snapshot;
    GameFiles files;
  };

  explicit ScriptPlayer(const Cartridge& cartridge, const PlayerOptions& options = {});

  // Each reply stands until the next call. It is never `Paused`: a turn that passes a limit ends
  // as `Faulted`. A file that cannot be used is a `FileRefused` event that names it.
  const Reply& start();
  /// Throws `BadInput` unless the game `takes` the line. One that jumps needs no `start` before it.
  const Reply& play(const ScriptLine& line);
  /// Throws `BadInput` if the input is not of the kind awaited.
  const Reply& send(const Input& input);

  const Wait& wait() const { return overrun_ ? merged_.wait : session_->wait(); }
  /// Whether the game has ended or faulted.
  bool over() const { return is_over(wait()); }
  /// A game that is over still takes a line that starts or restores another.
  bool takes(const ScriptLine& line) const { return !over() || line.jumps(); }
  /// Why it faulted, if it did.
  std::optional<std::string> fault() const;

  /// Appends the input as a transcript shows it at the current wait, with its newline.
  void append_echo(std::string& to, const ScriptLine& line) const;
  /// Appends what a transcript shows after a reply's text: a question, if a file is wanted.
  void append_prompt(std::string& to) const;

  Checkpoint checkpoint() const { return {session_->snapshot(), files_}; }
  void restore(const Checkpoint& checkpoint);

  Session& session() { return *session_; }
  const Session& session() const { return *session_; }

 private:
  void obey(const Directive& directive);
  const Reply& jump(const ScriptLine& line);
  const Reply& type(const LineWait& wait, const ScriptLine& line);
  FileAnswer answer(const FileWait& wait, std::string_view name);
  void merge(const Reply& part);
  const Reply& finish(const Reply& first);
  const Reply& overrun(std::string message);

  std::uint64_t max_steps_;
  std::uint64_t slices_;  ///< A turn runs in slices, so that endless printing is caught early.
  std::unique_ptr<Session> session_;
  Snapshot unstarted_;
  GameFiles files_;
  std::deque<FileAnswer> recorded_files_;  ///< From directives. They are used before `files_`.
  std::string file_name_;                  ///< The last that was asked for.
  Input typed_ = Line{};                   ///< Kept for its capacity.
  Reply merged_;
  bool overrun_ = false;
};

/// The options, with the screen on which the script was recorded if its first line gives that.
PlayerOptions options_for(const Script& script, PlayerOptions options);

/// What `twinlamp run` prints for the script, with a last line for a fault.
std::string play_transcript(const Cartridge& cartridge, const Script& script,
                            const PlayerOptions& options = {});

}  // namespace twinlamp
