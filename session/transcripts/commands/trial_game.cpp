#include "twinlamp/session/transcripts/commands/trial_game.hpp"

#include <algorithm>

namespace twinlamp::commands {
namespace {

constexpr std::uint32_t ending_cell = UINT32_MAX;
constexpr int most_keys = 4;
/// After so many turns have looped, the rest get little more time than LOOK takes.
constexpr int most_long_overruns = 10;

}  // namespace

TrialGame::TrialGame(const GameKnowledge& knowledge)
    : knowledge_(knowledge),
      session_(knowledge.cartridge->open({.seed = 0, .step_budget = steps_in_a_slice})) {}

void TrialGame::go_to(const Snapshot& position) {
  session_->restore(position);
  position_ = position;
  // A story that reseeds unseeded dice would otherwise go differently at each try.
  Dice::State dice = position.dice.state();
  dice.seeded = true;
  position_.dice = Dice(dice);
  baseline_ = knowledge_.model->baseline(*session_);
  forget_last_command();
  overruns_ = 0;
}

bool TrialGame::play(std::string_view command, int draws_skipped) {
  session_->restore(position_);
  for (int i = 0; i < draws_skipped; ++i) session_->dice().draw(1);
  return play_on(command);
}

bool TrialGame::play_on(std::string_view command) {
  forget_last_command();
  if (!std::holds_alternative<LineWait>(session_->wait())) return false;
  std::get<Line>(typed_).text = command;
  send(typed_);
  if (!finish_turn()) return false;
  changes_from(*baseline_);
  return true;
}

void TrialGame::forget_last_command() {
  text_.clear();
  had_unknown_word_ = false;
  changes_.clear();
}

void TrialGame::send(const Input& input) {
  const Reply& reply = session_->send(input);
  text_ += reply.main.text;
  had_unknown_word_ |= reply.find<Missed>() != nullptr;
}

bool TrialGame::finish_turn() {
  const int usual = knowledge_.slices_in_a_turn;
  const int most_slices = overruns_ < most_long_overruns ? 10 * (usual + 1) : 2 * usual;
  slices_used_ = 1;
  for (int keys = 0;;) {
    const Wait& wait = session_->wait();
    if (std::holds_alternative<LineWait>(wait) || std::holds_alternative<Ended>(wait)) return true;
    if (std::holds_alternative<KeyWait>(wait)) {
      // A passage ends after a few keys, and a menu never does.
      if (++keys > most_keys) return true;
      send(KeyPress{static_cast<Key>(' ')});
    } else if (!std::holds_alternative<Paused>(wait)) {
      return false;
    } else if (slices_used_++ < most_slices) {
      send(Resume{});
    } else {
      ++overruns_;
      return false;
    }
  }
}

const std::vector<models::Change>& TrialGame::changes_from(const models::Baseline& baseline) {
  changes_.clear();
  baseline.compare(*session_, changes_);
  std::erase_if(changes_, [&](const models::Change& change) {
    return !change.is_fact && knowledge_.restless_cells.contains(mix(change.cell, 0));
  });
  if (std::holds_alternative<Ended>(session_->wait()))
    changes_.push_back({ending_cell, true, 1, 0});
  return changes_;
}

}  // namespace twinlamp::commands
