#include "twinlamp/session/transcripts/episodes/episode.hpp"

#include <sstream>
#include <utility>
#include <variant>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/transcripts/describing.hpp"
#include "twinlamp/session/transcripts/episodes/prompts.hpp"
#include "twinlamp/session/transcripts/episodes/verdict.hpp"

namespace twinlamp {
namespace {

/// Under it are a line for the standing, and then a snapshot.
constexpr Seal episode_seal{"twinlamp-episode", 1};
constexpr std::size_t most_inputs_to_replay = 64;

}  // namespace

StudiedCartridge::StudiedCartridge(std::shared_ptr<const Cartridge> cartridge)
    : cartridge_(std::move(cartridge)), scoring_(*cartridge_) {}

const ValidCommands& StudiedCartridge::valid_commands() const {
  std::call_once(grammar_read_, [this] { valid_commands_.emplace(cartridge_); });
  return *valid_commands_;
}

const PlayerTracker& StudiedCartridge::player_tracker() const {
  std::call_once(player_found_, [this] { player_tracker_.emplace(*cartridge_); });
  return *player_tracker_;
}

EpisodeState::EpisodeState(const Standing& standing, ScriptPlayer::Checkpoint checkpoint)
    : standing_(standing), checkpoint_(std::move(checkpoint)) {}

EpisodeState::EpisodeState(std::string_view bytes) {
  bytes = episode_seal.open(bytes);
  std::istringstream line{std::string(take_until(bytes, '\n'))};
  auto& [score, moves, died, over, won, faulted] = standing_;
  if (!(line >> score >> moves >> died >> over >> won >> faulted)) throw BadInput("it is damaged");
  encoded_snapshot_ = bytes;
}

std::string EpisodeState::encode() const {
  const auto& [score, moves, died, over, won, faulted] = standing_;
  return episode_seal.around(
      fmt::format("{} {} {:d} {:d} {:d} {:d}\n", score, moves, died, over, won, faulted) +
      (checkpoint_.snapshot.state ? checkpoint_.snapshot.encode() : encoded_snapshot_));
}

Episode::Episode(std::shared_ptr<const StudiedCartridge> studied, const EpisodeOptions& options)
    : studied_(std::move(studied)),
      options_(options),
      player_(studied_->cartridge(), {.session = {.seed = 0}, .max_steps = options.max_steps}),
      unstarted_(player_.session().snapshot()) {}

const EpisodeTurn& Episode::reset(std::optional<std::uint32_t> seed) {
  // The dice always get a seed, so that inputs that are played again do the same again.
  player_.restore({{Dice(seed ? *seed : Dice(std::nullopt).state().bits), unstarted_.state}});
  Reply opening = player_.start();
  turn_ = {.text = opening.main.text};
  if (options_.skip_opening_pauses) skip_pauses(player_, turn_.text);
  opening.wait = player_.wait();
  take_stock(opening, 0);
  turn_.reward = 0;
  earlier_ = player_.checkpoint();
  inputs_since_.clear();
  return turn_;
}

std::string_view Episode::one_line(std::string_view command) {
  if (command.ends_with('\n')) command.remove_suffix(command.ends_with("\r\n") ? 2 : 1);
  if (command.find('\n') != std::string_view::npos) throw BadInput("a command must be one line");
  return command;
}

const EpisodeTurn& Episode::step(std::string_view command) {
  return play({std::string(one_line(command))});
}

const EpisodeTurn& Episode::press(Key key) {
  if (waiting_for() == "line" && key != Key::enter && !ends_line(player_.wait(), key)) {
    throw BadInput("the game is waiting for a line");
  }
  return play({"", KeyPress{key}});
}

const EpisodeTurn& Episode::time_out() {
  if (timeout_of(player_.wait()) == 0) throw BadInput("the game has set no time limit");
  return play({"", std::nullopt});
}

const EpisodeTurn& Episode::play(ScriptLine line) {
  turn_.text.clear();
  turn_.reward = 0;
  if (has_stopped()) {
    inputs_since_.clear();
    return turn_;
  }
  if (inputs_since_.size() == most_inputs_to_replay) {
    earlier_ = player_.checkpoint();
    inputs_since_.clear();
  }
  take_stock(play_without_files(player_, inputs_since_.emplace_back(std::move(line)), turn_.text),
             1);
  return turn_;
}

void Episode::take_stock(const Reply& reply, int inputs) {
  const Standing before = turn_.standing;
  Standing& now = turn_.standing;
  now.faulted = std::holds_alternative<Faulted>(reply.wait);
  turn_.failure.clear();
  if (now.faulted || !reply.events.empty()) turn_.failure = failure_in(reply);

  const Scoring& scoring = studied_->scoring();
  ScoreAndMoves counts = scoring.read(player_.session());
  const Verdict verdict = judge_turn(player_, reply, turn_.text, before.over);
  if (scoring.must_ask()) {
    if (const auto statement = ask_score(player_)) counts.score = statement->score;
  }
  // A menu or a map may cover the status line for a while.
  now.score = counts.score.value_or(before.score);
  if (!scoring.is_exact()) now.score = verdict.last_score.value_or(now.score);
  now.moves = counts.moves.value_or(before.moves + inputs);
  now.died = verdict.died;
  now.over = verdict.over;
  const int most = scoring.max_score().value_or(0);
  const bool has_every_point = most > 0 && now.score >= most;
  now.won = now.over && (before.over ? before.won : verdict.won.value_or(has_every_point));
  turn_.reward = now.score - before.score;
  turn_.text.resize(before_prompt(turn_.text).size());
}

void Episode::restore(const EpisodeState& state) {
  if (state.checkpoint_.snapshot.state) {
    player_.restore(state.checkpoint_);
    earlier_ = state.checkpoint_;
  } else {
    earlier_ = {session().decode(state.encoded_snapshot_)};
    player_.restore(earlier_);
  }
  inputs_since_.clear();
  turn_.text.clear();
  turn_.reward = 0;
  turn_.standing = state.standing_;
  turn_.failure = state.standing_.faulted ? "the game has faulted" : "";
}

std::vector<GameObject> Episode::objects() const {
  std::vector<GameObject> all;
  for (int number = 1; auto found = session().object(number); ++number) {
    all.push_back(std::move(*found));
  }
  return all;
}

std::vector<std::string> Episode::valid_commands() const {
  if (turn_.standing.over) return {};
  return studied_->valid_commands().find(session());
}

std::uint64_t Episode::world_hash() const {
  return studied_->valid_commands().world_hash(session());
}

bool Episode::changed_world() {
  if (inputs_since_.empty() || turn_.standing.faulted) return false;
  if (inputs_since_.size() > 1) {
    const ScriptPlayer::Checkpoint now = player_.checkpoint();
    const auto last = std::prev(inputs_since_.end());
    std::string ignored;
    player_.restore(earlier_);
    for (auto input = inputs_since_.begin(); input != last; ++input) {
      play_without_files(player_, *input, ignored);
    }
    earlier_ = player_.checkpoint();
    inputs_since_.erase(inputs_since_.begin(), last);
    player_.restore(now);
  }
  return studied_->valid_commands().changed_world(earlier_.snapshot, session());
}

std::string_view Episode::waiting_for() const {
  return has_stopped() ? "ended" : twinlamp::waiting_for(player_.wait());
}

}  // namespace twinlamp
