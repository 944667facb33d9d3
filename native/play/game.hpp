// One game of a world, from reply to reply. It is what the rest of Twinlamp drives: it takes a
// line, has the `Turn` play it, undoes the command if a rule fails, and says what input it needs
// next.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/native/state/saves.hpp"

namespace twinlamp::native {

class Game {
 public:
  Game(std::shared_ptr<const World> world, Dice& dice);

  bool is_transcribing() const {
    return static_cast<bool>(turn_.state()[world_->hooks.transcribing]);
  }
  Awaiting awaiting() const { return awaiting_; }

  // Each of these answers one kind of `Awaiting`, and leaves its reply in `page` and `notices`.
  void start();
  /// The line is UTF-8 with no control characters.
  void play(std::string_view line);
  /// Answers a wait to save, or to choose a transcript's file.
  void finish_filing(bool succeeded);
  /// Empty if there is no save to restore.
  void finish_restoring(const std::optional<Position>& saved);

  /// How much work the rules have done so far.
  std::uint64_t steps() const { return steps_; }

  const Page& page() const { return turn_.transaction().page(); }
  const std::vector<Notice>& notices() const { return turn_.transaction().notices(); }

  /// All that a snapshot or a save needs, apart from the dice.
  Position position();
  Changes changes() { return turn_.transaction().changes(); }
  void return_to(const Position& position);

  /// Runs a query that may read properties and call procedures, and then undoes whatever it did.
  /// The last reply is lost. Returns false if a rule failed.
  bool inspect(const std::function<void(Turn&)>& query);

  const State& state() const { return turn_.state(); }
  void observe(Observer* observer) { turn_.evaluator().observe(observer); }

 private:
  template <class Work>
  bool transact(Work work);
  void begin();
  void read(std::string_view line);
  void finish_reply();

  std::shared_ptr<const World> world_;
  Turn turn_;
  std::uint64_t steps_ = 0;
  Awaiting awaiting_ = Awaiting::start;
};

}  // namespace twinlamp::native
