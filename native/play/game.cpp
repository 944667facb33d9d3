#include "twinlamp/native/play/game.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/definition/spelling.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {

Game::Game(std::shared_ptr<const World> world, Dice& dice)
    : world_(std::move(world)), turn_(*world_, dice) {}

// A failure inside the library is laid at the door of the author's rule that led to it.
std::string Game::place_of_failure() const {
  const Code* step = turn_.last_step_;
  const Routine* own = turn_.own_routine_;
  if (step && !(own && is_library_file(world_->files[step->file]))) {
    return fmt::format("{}:{}", world_->files[step->file], step->line);
  }
  return own ? to_string(own->place) : world_->id;
}

// Returns false, having undone the work and said why, if a rule failed.
template <class Work>
bool Game::transact(Work work) {
  bool succeeded = true;
  try {
    work();
  } catch (Failure& failure) {
    if (failure.place.empty()) failure.place = place_of_failure();
    const std::string message = fmt::format("{}: {}", failure.place, failure.what());
    turn_.roll_back();
    turn_.page_.end_line();
    turn_.page_.write(fmt::format("[{}. The turn is undone.]\n", message));
    turn_.note({Notice::Kind::failure, message});
    succeeded = false;
  }
  steps_ += turn_.steps_;
  turn_.unwind();
  turn_.scratch_.clear();
  turn_.commit();
  return succeeded;
}

void Game::start() {
  turn_.start_reply();
  begin();
}

void Game::begin() {
  if (!transact([&] { turn_.call(world_->hooks.begin); })) {
    awaiting_ = Awaiting::repair;
  } else if (turn_.request_ == Request::restart) {
    awaiting_ = Awaiting::nothing;  // It would restart for ever.
  } else {
    conclude();
  }
}

void Game::play(std::string_view line) {
  turn_.start_reply();
  transact([&] { read(line); });
  conclude();
}

void Game::read(std::string_view line) {
  const Hooks& hooks = world_->hooks;
  if (line.size() > longest_line && characters_in(line) > longest_line) {
    const RoutineId refusal = world_->procedure_named("miss_too_long");
    if (!exists(refusal)) turn_.page_.write("[That line is too long.]");
    turn_.call(refusal, {Value::number(longest_line)});
    turn_.page_.end_line();
    return turn_.note_miss();
  }
  const Value captor = turn_.state_[hooks.captor];
  if (captor || exists(hooks.intercept)) {
    turn_.command_.noun = turn_.scratch_.word(without_outer_spaces(line));
    if (const auto number = number_in(without_outer_spaces(line)))
      turn_.command_.second = Value::number(*number);
    if (captor) {
      turn_.set(hooks.captor, {});
      if (turn_.run(captor) != Flow::continuing) return;
      turn_.commit();
    }
    if (turn_.call(hooks.intercept) || turn_.interrupted()) return;
    turn_.command_ = {.actor = world_->player};
  }
  world_->reader->play_line(line, turn_);
}

void Game::conclude() {
  switch (std::exchange(turn_.request_, Request::none)) {
    case Request::save: awaiting_ = Awaiting::save; break;
    case Request::restore: awaiting_ = Awaiting::restore; break;
    case Request::transcript: awaiting_ = Awaiting::transcript; break;
    case Request::end: awaiting_ = Awaiting::nothing; break;
    case Request::restart:
      return_to({});
      turn_.dice_.reset();
      turn_.commit();
      begin();
      break;
    case Request::none:
      awaiting_ = Awaiting::line;
      if (!turn_.state_[world_->hooks.captor]) transact([&] { turn_.call(world_->hooks.prompt); });
  }
}

void Game::finish_filing(bool succeeded) {
  const Hooks& hooks = world_->hooks;
  const RoutineId hook = awaiting_ == Awaiting::save ? hooks.saved : hooks.transcript_chosen;
  turn_.start_reply();
  transact([&] { turn_.call(hook, {Value::flag(succeeded)}); });
  conclude();
}

void Game::finish_restoring(const std::optional<Position>& saved) {
  if (saved) return_to(*saved);
  turn_.start_reply();
  transact([&] { turn_.call(world_->hooks.restored, {Value::flag(saved.has_value())}); });
  conclude();
}

Position Game::position() { return {turn_.state_.changes(), turn_.memory_, awaiting_}; }

void Game::return_to(const Position& position) {
  turn_.state_.reset(position.changes);
  turn_.memory_ = position.memory;
  awaiting_ = position.awaiting;
}

bool Game::inspect(const std::function<void(Turn&)>& query) {
  Observer* const observer = std::exchange(turn_.observer_, nullptr);
  turn_.start_reply();
  const bool succeeded = transact([&] {
    query(turn_);
    turn_.roll_back();
  });
  turn_.observer_ = observer;
  return succeeded;
}

}  // namespace twinlamp::native
