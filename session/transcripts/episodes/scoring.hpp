// A game's score and moves after every turn, whether or not its status line shows them.
#pragma once

#include <optional>
#include <string_view>

#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// What a sentence such as "You have scored 5 out of a possible 50, in 12 turns" says.
struct ScoreStatement {
  int score = 0;
  std::optional<int> most;
  std::optional<int> moves;
};

std::optional<ScoreStatement> score_statement_in(std::string_view text);

/// Leaves the game as it was.
std::optional<ScoreStatement> ask_score(ScriptPlayer& player);

/// A game to experiment on. Whatever it asks before play begins has been answered, as far as
/// guessing can.
ScriptPlayer trial_game(const Cartridge& cartridge);

/// Where a cartridge keeps its score. To find out, it types SCORE in a game of its own. Then it
/// changes each global variable that holds the stated number, until the statement changes with it.
class Scoring {
 public:
  explicit Scoring(const Cartridge& cartridge);

  /// What no variable is known to hold comes from the status line.
  ScoreAndMoves read(const Session& session) const;

  /// Whether the game has a score that `read` cannot see, so that it must be asked at each turn.
  bool must_ask() const { return must_ask_; }

  /// Whether `read` gives the score itself, and not a status line that may be a turn old.
  bool is_exact() const { return score_global_.has_value(); }

  /// 0 if the game shows no score at all, and empty if it has one but does not state the most.
  std::optional<int> max_score() const { return max_score_; }

 private:
  std::optional<int> score_global_;
  std::optional<int> moves_global_;
  std::optional<int> max_score_;
  bool must_ask_ = false;
};

}  // namespace twinlamp
