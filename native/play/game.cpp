#include "twinlamp/native/play/game.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/definition/spelling.hpp"
#include "twinlamp/native/play/failure.hpp"
#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {

Game::Game(std::shared_ptr<const World> world, Dice& dice)
    : world_(std::move(world)), turn_(*world_, dice) {}

// Returns false, having undone the work and said why, if a rule failed.
template <class Work>
bool Game::transact(Work work) {
  bool succeeded = true;
  try {
    work();
  } catch (Failure& failure) {
    if (failure.place.empty()) failure.place = turn_.evaluator().place_of_failure();
    const std::string message = fmt::format("{}: {}", failure.place, failure.what());
    turn_.transaction().roll_back();
    turn_.page().end_line();
    turn_.page().write(fmt::format("[{}. The turn is undone.]\n", message));
    turn_.transaction().note({Notice::Kind::failure, message});
    succeeded = false;
  }
  steps_ += turn_.evaluator().steps();
  turn_.unwind();
  turn_.transaction().commit();
  return succeeded;
}

void Game::start() {
  turn_.start_reply();
  begin();
}

void Game::begin() {
  if (!transact([&] { turn_.call(world_->hooks.begin); })) {
    awaiting_ = Awaiting::repair;
  } else if (turn_.transaction().pending_request() == Request::restart) {
    awaiting_ = Awaiting::nothing;  // It would restart for ever.
  } else {
    finish_reply();
  }
}

void Game::play(std::string_view line) {
  turn_.start_reply();
  transact([&] { read(line); });
  finish_reply();
}

// A line goes first to any steps that have captured it, then to the world's `intercept`, and to the
// parser only if neither uses it up.
void Game::read(std::string_view line) {
  const Hooks& hooks = world_->hooks;
  if (line.size() > longest_line && characters_in(line) > longest_line) {
    const RoutineId refusal = world_->procedure_named("miss_too_long");
    if (!exists(refusal)) turn_.page().write("[That line is too long.]");
    turn_.call(refusal, {Value::number(longest_line)});
    turn_.page().end_line();
    return turn_.transaction().note_miss();
  }
  const Value captor = state()[hooks.captor];
  if (captor || exists(hooks.intercept)) {
    turn_.command().noun = turn_.scratch().word(without_outer_spaces(line));
    if (const auto number = number_in(without_outer_spaces(line)))
      turn_.command().second = Value::number(*number);
    if (captor) {
      turn_.transaction().set(hooks.captor, {});
      if (turn_.evaluator().run(captor) != Flow::continuing) return;
      turn_.transaction().commit();
    }
    if (turn_.call(hooks.intercept) || turn_.interrupted()) return;
    turn_.command() = {.actor = state().player()};
  }
  world_->reader->play_line(line, turn_);
}

// Acts on what the rules requested, or else prints the prompt for the next line.
void Game::finish_reply() {
  switch (turn_.transaction().take_request()) {
    case Request::save: awaiting_ = Awaiting::save; break;
    case Request::restore: awaiting_ = Awaiting::restore; break;
    case Request::transcript: awaiting_ = Awaiting::transcript; break;
    case Request::end: awaiting_ = Awaiting::nothing; break;
    case Request::restart:
      return_to({});
      turn_.transaction().reset_dice();
      turn_.transaction().commit();
      begin();
      break;
    case Request::none:
      awaiting_ = Awaiting::line;
      if (!state()[world_->hooks.captor]) transact([&] { turn_.call(world_->hooks.prompt); });
  }
}

void Game::finish_filing(bool succeeded) {
  const Hooks& hooks = world_->hooks;
  const RoutineId hook = awaiting_ == Awaiting::save ? hooks.saved : hooks.transcript_chosen;
  turn_.start_reply();
  transact([&] { turn_.call(hook, {Value::flag(succeeded)}); });
  finish_reply();
}

void Game::finish_restoring(const std::optional<Position>& saved) {
  if (saved) return_to(*saved);
  turn_.start_reply();
  transact([&] { turn_.call(world_->hooks.restored, {Value::flag(saved.has_value())}); });
  finish_reply();
}

Position Game::position() { return {changes(), turn_.memory(), awaiting_}; }

void Game::return_to(const Position& position) {
  turn_.transaction().reset_state(position.changes);
  turn_.memory() = position.memory;
  awaiting_ = position.awaiting;
}

bool Game::inspect(const std::function<void(Turn&)>& query) {
  Observer* const observer = turn_.evaluator().observer();
  observe(nullptr);
  turn_.start_reply();
  const bool succeeded = transact([&] {
    query(turn_);
    turn_.transaction().roll_back();
  });
  observe(observer);
  return succeeded;
}

}  // namespace twinlamp::native
