// Two cartridges given the same seed and the same inputs, one turn at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "twinlamp/session/transcripts/compare/difference.hpp"
#include "twinlamp/session/transcripts/compare/other_windows.hpp"

namespace twinlamp {

class LockStep {
 public:
  struct Checkpoint {
    Both<ScriptPlayer::Checkpoint> players;
    std::size_t turn = 0;
    std::optional<DiceParting> parting;
  };

  /// Plays the opening. The terms must outlive this.
  LockStep(const Both<const Cartridge*>& cartridges, const Terms& terms, std::uint32_t seed);
  LockStep(const LockStep&) = delete;
  LockStep& operator=(const LockStep&) = delete;

  /// If they are `over`, it must be a line that starts or restores a game.
  void play(const ScriptLine& input);

  // These tell of the last turn played.
  bool agree() const { return agree_; }
  /// How many of the two sides faulted or had a rule fail.
  int faults() const;
  const std::optional<ScriptLine>& input() const { return input_; }
  Difference difference() const;
  const Reply& reply(std::size_t side) const { return *replies_[side]; }
  const OtherWindows& windows(std::size_t side) const { return windows_[side]; }

  std::size_t turn() const { return turn_; }
  const std::optional<DiceParting>& parting() const { return parting_; }
  /// Whether either game has ended or faulted.
  bool over() const { return players_[0].over() || players_[1].over(); }
  /// If a game is over before the end of the script that is being played, the rest of it.
  std::optional<LeftOver> left_over(const std::string& name, const Script& script) const;
  const Session& session(std::size_t side) const { return players_[side].session(); }

  Checkpoint checkpoint() const;
  void restore(const Checkpoint& checkpoint);

 private:
  void judge();
  bool same_wait() const;
  bool same_windows() const;
  bool same_status() const;
  bool same_draws() const { return reply(0).draws == reply(1).draws; }

  const Terms& terms_;
  std::uint32_t seed_;
  Both<ScriptPlayer> players_;
  Both<const Reply*> replies_{};
  std::size_t turn_ = 0;
  std::optional<ScriptLine> input_;
  std::optional<DiceParting> parting_;
  // These two are filled only if the terms ask for them.
  Both<OtherWindows> windows_;
  Both<Status> statuses_;
  Both<std::string> failures_;
  bool agree_ = true;
};

}  // namespace twinlamp
