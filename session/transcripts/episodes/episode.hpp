// A game as a program that learns or searches plays it: a command goes in, and out come the text,
// the reward, and whether the game is over. It works alike for every story and every world.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/commands/valid_commands.hpp"
#include "twinlamp/session/transcripts/episodes/player_tracker.hpp"
#include "twinlamp/session/transcripts/episodes/scoring.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// A cartridge with what has been found out about it. Episodes on any threads share one.
class StudiedCartridge {
 public:
  explicit StudiedCartridge(std::shared_ptr<const Cartridge> cartridge);

  const Cartridge& cartridge() const { return *cartridge_; }
  const Scoring& scoring() const { return scoring_; }
  const ValidCommands& valid_commands() const;
  const PlayerTracker& player_tracker() const;

 private:
  std::shared_ptr<const Cartridge> cartridge_;
  Scoring scoring_;
  mutable std::once_flag grammar_read_;
  mutable std::optional<ValidCommands> valid_commands_;
  mutable std::once_flag player_found_;
  mutable std::optional<PlayerTracker> player_tracker_;
};

struct EpisodeOptions {
  std::uint64_t max_steps = default_max_steps;  ///< For one turn.
  bool skip_opening_pauses = false;  ///< Go past any "Press a key" before the first command.
};

struct Standing {
  int score = 0;      ///< 0 in a game that keeps none.
  int moves = 0;      ///< The game's own count, or else the number of inputs.
  bool died = false;  ///< In the last turn. Some games then bring the player back.
  bool over = false;  ///< It has stopped, or asks only whether to restart, restore or quit.
  bool won = false;
  bool faulted = false;

  /// Whether a program that is in training should start again.
  bool is_done() const { return over || died; }
};

struct EpisodeTurn {
  std::string text;  ///< Without the prompt.
  int reward = 0;    ///< The change in the score.
  Standing standing;
  std::string failure;  ///< Why the game faulted or a rule failed, or empty.
};

/// All that decides an episode's future, as a value. Any episode of the cartridge can restore it.
class EpisodeState {
 public:
  /// Reads what `encode` wrote. Throws `BadInput` if it is damaged.
  explicit EpisodeState(std::string_view bytes);
  std::string encode() const;

 private:
  friend class Episode;
  EpisodeState(const Standing& standing, ScriptPlayer::Checkpoint checkpoint);

  Standing standing_;
  ScriptPlayer::Checkpoint checkpoint_;
  std::string encoded_snapshot_;  ///< In place of the checkpoint, since only a session can read it.
};

/// For one thread at a time. A game's own SAVE and RESTORE fail, so that no file is touched.
class Episode {
 public:
  /// It cannot be played until it is `reset` or given a state to `restore`.
  Episode(std::shared_ptr<const StudiedCartridge> studied, const EpisodeOptions& options);

  // Each turn stands until the next call that changes the game.

  /// Starts afresh. An empty seed is taken from fresh entropy.
  const EpisodeTurn& reset(std::optional<std::uint32_t> seed);
  /// Where a key is wanted, it is the command's first character, or else Enter. A game that has
  /// stopped gives no text, and stays as it is. Throws `BadInput` if there is more than one line.
  const EpisodeTurn& step(std::string_view command);
  /// Throws `BadInput` unless the game wants a key, or the key would end a line.
  const EpisodeTurn& press(Key key);
  /// Lets the time run out. Throws `BadInput` unless the game has set a limit.
  const EpisodeTurn& time_out();
  const EpisodeTurn& turn() const { return turn_; }

  EpisodeState state() const { return {turn_.standing, player_.checkpoint()}; }
  /// Throws `BadInput`, changing nothing, if the state is another cartridge's.
  void restore(const EpisodeState& state);

  /// With their properties.
  std::vector<GameObject> objects() const;
  /// The number of the player's object, or 0 if it cannot be told.
  int player() const { return studied_->player_tracker().player_in(session()); }

  /// Empty once the game is over.
  std::vector<std::string> valid_commands() const;
  std::uint64_t world_hash() const;
  /// Whether the last turn changed the world. False after `reset` or `restore`.
  bool changed_world();

  /// "line", "key" or "ended".
  std::string_view waiting_for() const;
  const Session& session() const { return player_.session(); }
  const EpisodeOptions& options() const { return options_; }

  /// The command without a last line feed. Throws `BadInput` if there is more than one line.
  static std::string_view one_line(std::string_view command);

 private:
  bool has_stopped() const { return turn_.standing.faulted || player_.over(); }
  const EpisodeTurn& play(ScriptLine line);
  void take_stock(const Reply& reply, int inputs);

  std::shared_ptr<const StudiedCartridge> studied_;
  EpisodeOptions options_;
  ScriptPlayer player_;
  Snapshot unstarted_;
  EpisodeTurn turn_;
  // `changed_world` needs the game as it was before the last turn. A snapshot at every turn would
  // slow the many programs that never ask, so it plays these inputs again from an earlier one.
  ScriptPlayer::Checkpoint earlier_;
  Script inputs_since_;
};

}  // namespace twinlamp
