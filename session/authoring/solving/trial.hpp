// A game of a world that the solver can put in any position, with any dice.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/interface/dice.hpp"

namespace twinlamp::solving {

struct Spot {
  native::Position position;
  twinlamp::Dice dice;
};

struct Finish {
  std::string ending;  ///< Its id, or "won", "lost" or "died".
  bool won = false;
  auto operator<=>(const Finish&) const = default;
};

class Trial : private native::Dice {
 public:
  /// Dice that always give their lowest or highest number show whether chance has a say.
  enum class Loading { fair, lowest, highest };

  explicit Trial(const std::shared_ptr<const native::World>& world) : game_(world, *this) {}

  /// Starts a new game, and gives where that leaves it.
  Spot start(std::uint32_t seed);
  Spot spot() { return {game_.position(), dice_}; }
  native::Changes changes() { return game_.changes(); }
  const twinlamp::Dice& dice() const { return dice_; }
  void go_to(const Spot& spot);

  void play(std::string_view command, Loading loading = Loading::fair);
  /// How many commands have been played.
  std::uint64_t turns() const { return turns_; }

  // About the last command.

  /// It was not understood, or a rule failed, so nothing happened.
  bool came_to_nothing() const;
  /// The message, if a rule failed.
  std::optional<std::string> failure() const;
  std::optional<Finish> finish() const;
  /// Stands for the ranges of the dice that it drew. 0 if it drew none.
  std::uint64_t draws() const { return draws_; }

  bool awaits_line() const { return game_.awaiting() == native::Awaiting::line; }
  native::EntityId room() const { return game_.state().root(game_.state().player()); }
  native::Game& game() { return game_; }

 private:
  int draw(int range) override;
  void commit() override { committed_ = dice_; }
  void roll_back() override { dice_ = committed_; }
  void reset() override { dice_.reset(); }

  native::Game game_;
  twinlamp::Dice dice_;
  twinlamp::Dice committed_;
  Loading loading_ = Loading::fair;
  std::uint64_t draws_ = 0;
  std::uint64_t turns_ = 0;
};

}  // namespace twinlamp::solving
