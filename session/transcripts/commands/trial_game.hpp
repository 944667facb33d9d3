// A private game in which commands are tried, each from the same position.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/commands/game_knowledge.hpp"

namespace twinlamp::commands {

class TrialGame {
 public:
  /// The knowledge must outlive this.
  explicit TrialGame(const GameKnowledge& knowledge);

  /// Makes this the position that commands are tried from.
  void go_to(const Snapshot& position);

  /// Plays from that position, after so many draws of the dice. False if the turn went on for too
  /// long, faulted or asked for a file, and then there are no changes.
  bool play(std::string_view command, int draws_skipped = 0);
  /// Plays on from where the last command led.
  bool play_on(std::string_view command);

  // About the last command.

  /// All that it printed, in however many slices and pages.
  std::string_view text() const { return text_; }
  bool had_unknown_word() const { return had_unknown_word_; }
  /// How the game differs from the position, apart from its clock.
  const std::vector<models::Change>& changes() const { return changes_; }
  /// The same, from another state.
  const std::vector<models::Change>& changes_from(const models::Baseline& baseline);
  int slices_used() const { return slices_used_; }

  Session& session() { return *session_; }

 private:
  void forget_last_command();
  void send(const Input& input);
  bool finish_turn();

  const GameKnowledge& knowledge_;
  std::unique_ptr<Session> session_;
  Snapshot position_;
  std::unique_ptr<const models::Baseline> baseline_;
  Input typed_ = Line{};  ///< Kept for its capacity.
  std::string text_;
  bool had_unknown_word_ = false;
  std::vector<models::Change> changes_;
  int slices_used_ = 0;
  int overruns_ = 0;  ///< At this position.
};

}  // namespace twinlamp::commands
