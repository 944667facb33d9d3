// Tells what a command did from what would have happened anyway, and keeps one command for each
// different world.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "twinlamp/session/transcripts/commands/trial_game.hpp"

namespace twinlamp::commands {

class Outcomes {
 public:
  /// Lets time pass in the game, to see what that alone does.
  Outcomes(const GameKnowledge& knowledge, TrialGame& game);

  struct Attempt {
    int action = 0;
    std::size_t unseen_thing = 0;  ///< One that it names, which is not in sight.
    bool is_blow = false;  ///< It may be one in a fight, and so counts if it only stirs the dice.
    bool is_examining = false;
  };

  /// Judges the command that has just been played, and may play on from it. True if it led to a
  /// world that no other has.
  bool consider(const std::string& command, const Attempt& attempt);

  std::vector<std::string> commands() const;

 private:
  struct Outcome {
    std::string command;
    std::uint64_t facts = 0;
    bool has_own_facts = false;
    bool has_idle_facts = false;
    /// Those that an idle turn does not change so.
    std::vector<models::Change> own_facts;
    std::vector<models::Change> variables;
  };

  void note_idle_turn(HashSet& facts);
  bool is_own_variable(const models::Change& change) const;
  void drop_working_space(std::vector<models::Change>& variables);
  void note_uses(const Outcome& outcome, const Attempt& attempt);
  std::set<int> flags_for_naming() const;

  const GameKnowledge& knowledge_;
  TrialGame& game_;
  Dice idle_dice_;  ///< As an idle turn leaves them.
  HashSet idle_facts_;
  HashSet chance_facts_;  ///< What an idle turn does with other dice.
  /// The variables that time changes, and whether each goes up.
  std::unordered_map<std::uint32_t, bool> ticking_;
  std::map<std::uint64_t, std::vector<models::Change>> lasting_variables_;
  /// The actions that change each variable, among commands that change nothing but variables.
  std::map<std::uint32_t, std::set<int>> uses_of_variables_;
  /// The like for each flag and its cell, among commands that change no other kind of fact.
  std::map<std::pair<int, std::uint32_t>, std::set<int>> uses_of_flags_;
  std::set<std::pair<int, std::uint32_t>> flagged_by_examining_;
  std::unordered_map<std::uint64_t, std::string> examinings_;  ///< By their facts.
  HashSet worlds_;
  std::vector<Outcome> outcomes_;
  std::vector<Outcome> idle_outcomes_;
};

/// Of the game's position, leaving out the clock. It plays turns there.
std::uint64_t hash_of_world(const GameKnowledge& knowledge, TrialGame& game, Snapshot position);

}  // namespace twinlamp::commands
