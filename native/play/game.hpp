// One game of a world, from reply to reply.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/native/state/saves.hpp"

namespace twinlamp::native {

inline constexpr std::size_t longest_line = 1000;  ///< In characters.

class Game {
 public:
  Game(std::shared_ptr<const World> world, Dice& dice);

  bool is_transcribing() const {
    return static_cast<bool>(turn_.state()[world_->hooks.transcribing]);
  }
  Awaiting awaiting() const { return awaiting_; }

  // Each of these answers one kind of `Awaiting`, and leaves a reply.
  void start();
  /// The line is UTF-8 with no control characters.
  void play(std::string_view line);
  /// Answers a wait to save, or to choose a transcript's file.
  void finish_filing(bool succeeded);
  /// Empty if there is no save to restore.
  void finish_restoring(const std::optional<Position>& saved);

  /// How much work the rules have done so far.
  std::uint64_t steps() const { return steps_; }

  const Page& page() const { return turn_.page_; }
  const std::vector<Notice>& notices() const { return turn_.notices_; }

  Position position();
  Changes changes() { return turn_.state_.changes(); }
  void return_to(const Position& position);

  /// Runs a query that may read properties and call procedures, and then undoes whatever it did.
  /// The last reply is lost. Returns false if a rule failed.
  bool inspect(const std::function<void(Turn&)>& query);

  const State& state() const { return turn_.state_; }
  void observe(Observer* observer) { turn_.observer_ = observer; }

 private:
  template <class Work>
  bool transact(Work work);
  std::string place_of_failure() const;
  void begin();
  void read(std::string_view line);
  void conclude();

  std::shared_ptr<const World> world_;
  Turn turn_;
  std::uint64_t steps_ = 0;
  Awaiting awaiting_ = Awaiting::start;
};

}  // namespace twinlamp::native
