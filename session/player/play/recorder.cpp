#include "twinlamp/session/player/play/recorder.hpp"

#include <utility>
#include <variant>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

Directive directive_for(const FileAnswer& file) {
  return {.kind = file.succeeded ? Directive::Kind::file : Directive::Kind::no_file,
          .data = file.contents};
}

/// The script's line for any input but `Resume`.
ScriptLine line_for(const Input& input, const Wait& wait, const std::string& file_name) {
  if (const auto* line = std::get_if<Line>(&input)) {
    const auto* read = std::get_if<LineWait>(&wait);
    if (!read || read->preloaded.empty()) return {line->text, line->ended_by};
    return {line->text, line->ended_by, {{Directive::Kind::whole_line}}};
  }
  if (const auto* press = std::get_if<KeyPress>(&input)) {
    const auto character = static_cast<char32_t>(press->key);
    const bool has_text = character > U' ' && press->key < Key::up;
    return has_text ? ScriptLine{to_utf8({&character, 1})} : ScriptLine{"", *press};
  }
  if (const auto* timeout = std::get_if<Timeout>(&input)) return {timeout->typed, std::nullopt};
  if (const auto* sound = std::get_if<SoundFinished>(&input)) {
    const bool music = sound->channel == SoundChannel::music;
    return {
        sound->typed, std::nullopt, {{music ? Directive::Kind::music : Directive::Kind::sound}}};
  }
  return {file_name, KeyPress{}, {directive_for(std::get<FileAnswer>(input))}};
}

}  // namespace

void Recorder::begin() {
  if (logs_.size(own_recording) == 0) logs_.write(own_recording, record_heading);
  replay_.screen.reset();
  at_moments_.clear();
  after_jump();
}

void Recorder::carry_on() {
  follows_game_ = true;
  // The screen is not known, since the game may have been left in another frontend.
  replay_ = {logs_.size(own_recording), game_.dice(), std::nullopt};
}

void Recorder::before(const Input& input, const std::string& file_name) {
  if (!logs_.is_open(own_recording) || std::holds_alternative<Resume>(input)) return;
  if (unwritten_) {
    // Only a file that the story opens without asking can come in the middle of a turn.
    const auto* file = std::get_if<FileAnswer>(&input);
    if (file) unwritten_->directives.push_back(directive_for(*file));
    return;
  }
  if (!follows_game_) write_state();
  before_jump();
  dice_before_ = game_.dice();
  unwritten_ = line_for(input, game_.session().wait(), file_name);
}

void Recorder::after() {
  const auto* file = game_.waiting_for<FileWait>();
  if (!unwritten_ || game_.waiting_for<Paused>() || (file && !file->ask_player)) return;
  ScriptLine line = *std::exchange(unwritten_, std::nullopt);
  // In unseeded play, a story that restarts takes a fresh seed. The replay is given it beforehand.
  Dice::State wanted = dice_before_;
  wanted.seed = game_.dice().seed;
  wanted.seeded = replay_.dice.seeded;
  if (wanted != replay_.dice) {
    line.directives.insert(
        line.directives.begin(),
        {Directive::Kind::dice, {wanted.bits, wanted.cycle, wanted.count, wanted.seed}});
  }
  write(std::move(line));
}

void Recorder::before_jump() {
  if (!logs_.is_open(own_recording)) return;
  at_moments_.erase(game_.next_moment());
  if (is_up_to_date()) at_moments_[game_.next_moment()] = replay_;
  if (at_moments_.size() > 2 * Playthrough::undo_levels) at_moments_.erase(at_moments_.begin());
}

void Recorder::after_jump() {
  unwritten_.reset();
  follows_game_ = false;
  if (!logs_.is_open(own_recording)) return;
  if (const std::optional<std::uint32_t> seed = game_.seed_if_untouched()) {
    follows_game_ = true;
    replay_.dice = dice_before_ = Dice(seed).state();
    unwritten_ = ScriptLine{.directives = {{Directive::Kind::seed, {*seed}}}};
    after();
  } else if (game_.is_resumable()) {
    write_state();
  }
}

void Recorder::went_back(std::uint64_t moment) {
  const auto found = at_moments_.find(moment);
  if (found != at_moments_.end() && logs_.is_as_written(own_recording)) {
    unwritten_.reset();
    follows_game_ = true;
    replay_ = found->second;
    logs_.shorten(own_recording, replay_.size);
  } else {
    after_jump();
  }
  at_moments_.erase(at_moments_.lower_bound(moment), at_moments_.end());
}

void Recorder::write_state() {
  follows_game_ = true;
  write({.directives = {{.kind = Directive::Kind::state,
                         .data = game_.session().snapshot().encode(),
                         .prompt = game_.scrollback().prompt().prose.text}}});
}

void Recorder::write(ScriptLine line) {
  if (const SessionOptions& options = game_.options(); options.screen != replay_.screen) {
    const Directive screen{Directive::Kind::screen,
                           {static_cast<std::uint32_t>(options.screen.columns),
                            static_cast<std::uint32_t>(options.screen.rows),
                            options.graphics ? 1U : 0U, options.interpreter_number.value_or(0)}};
    line.directives.insert(line.directives.begin(), screen);
  }
  logs_.write(own_recording, recorded_text(line));
  replay_ = {logs_.size(own_recording), game_.dice(), game_.options().screen};
}

}  // namespace twinlamp
