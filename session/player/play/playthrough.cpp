#include "twinlamp/session/player/play/playthrough.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/quit_command.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// A screen of thousands of fills makes a large snapshot, of which fewer are stored.
constexpr std::size_t most_undo_bytes = 12 << 20;

/// At a wait for a key, more than a status line in the upper window.
bool is_menu(const Screen& screen) { return !screen.whole && screen.grid.size() > 2; }

bool types_in_upper_window(const Session& session) {
  const Screen screen = session.screen();
  return !screen.whole && screen.cursor;
}

std::string describe(Key key) {
  if (is_click(key)) return std::string(a_click);
  const auto character = static_cast<char32_t>(key);
  if (key >= Key::up || character <= U' ') return std::string(a_blank_key);
  return std::string(the_key) + to_utf8({&character, 1});
}

}  // namespace

Playthrough::Playthrough(std::shared_ptr<const Cartridge> cartridge, const SessionOptions& options,
                         bool replayable, BuildFinder find_build)
    : cartridge_(std::move(cartridge)),
      find_build_(std::move(find_build)),
      options_(options),
      window_(options.screen),
      history_(replayable ? std::make_shared<InputHistory>() : nullptr) {
  open_session();
}

void Playthrough::open_session() {
  options_.screen = keeps_its_size() ? cartridge_->illustrated_size().value() : window_;
  session_ = cartridge_->open(options_);
  seed_if_untouched_ = session_->dice().state().seed;
  explain(explains_);
}

Progress Playthrough::progress() const {
  const Status status = session_->status();
  return {.room = status.room,
          .score = status.score,
          .moves = status.moves.value_or(turns_),
          .play_ms = clock_.milliseconds(),
          .saved_ms =
              std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1),
          .ended = waiting_for<Ended>() != nullptr};
}

std::vector<Paragraph> Playthrough::last_reply() const {
  std::vector<Paragraph> reply;
  for (std::size_t i = std::max(last_reply_.first, scrollback_.first()); i < last_reply_.second;
       ++i) {
    if (!scrollback_[i].notice) reply.push_back(scrollback_[i]);
  }
  reply.push_back(scrollback_.prompt());
  return reply;
}

const Reply& Playthrough::send(const Input& input, const std::optional<Echo>& echo) {
  if (options_.screen != window_ && !keeps_its_size()) session_->resize(options_.screen = window_);
  if (const auto* line = std::get_if<Line>(&input))
    begin_turn(*line, echo ? *echo : Echo{line->text});
  if (const auto* press = std::get_if<KeyPress>(&input)) begin_turn(*press);
  const Reply& reply = session_->send(input);
  if (!std::holds_alternative<Resume>(input)) seed_if_untouched_.reset();
  if (std::holds_alternative<Timeout>(input) || std::holds_alternative<SoundFinished>(input)) {
    last_moment_is_last_wait_ = false;
  }
  if (history_ && !std::holds_alternative<Resume>(input)) history_->inputs.push_back(input);
  scrollback_.append(reply);
  if (const auto* wait = waiting_for<LineWait>(); wait && !wait->continued) {
    scrollback_.take_back(wait->preloaded);
  }
  move_watcher_.follow(*session_, reply, map_);
  if (turn_) watch_turn(reply);
  return reply;
}

void Playthrough::mark(std::string input, bool by_key) {
  while (moments_.size() > most_inputs_to_quit) {
    const auto no_longer_recent = moments_.end() - 1 - most_inputs_to_quit;
    if (!no_longer_recent->skipped) break;
    moments_.erase(no_longer_recent);
  }
  if (moments_.size() == undo_levels) moments_.pop_front();
  moments_.push_back({.number = next_moment_++,
                      .input = std::move(input),
                      .state = session_->snapshot(),
                      .prompt = scrollback_.prompt(),
                      .paragraph = scrollback_.last(),
                      .turns = turns_,
                      .by_key = by_key,
                      .history = history_,
                      .history_length = history_ ? history_->inputs.size() : 0,
                      .build = cartridge_->build()});
  last_moment_is_last_wait_ = true;
}

void Playthrough::begin_turn(const Line& line, const Echo& echo) {
  const std::string command(trimmed(line.text));
  const bool entered = line.ended_by.key == Key::enter;
  const bool blank = command.empty() && entered;
  mark(command.empty() ? describe(line.ended_by.key) : command);
  move_watcher_.begin(*session_, command);
  turn_ = {command, session_->status().moves, !blank, !blank};
  turn_->reply_from = scrollback_.last() + 1;
  if (!options_.graphics || !types_in_upper_window(*session_)) {
    scrollback_.echo(echo.typed);
    if (entered) scrollback_.open();
  }
  if (!echo.notice.empty()) scrollback_.notify(echo.notice);
}

void Playthrough::begin_turn(const KeyPress& press) {
  mark(describe(press.key), true);
  turn_ = {.counts = false};
  // A key that dismisses a title page is not yet play, but a game of keys alone has nothing else.
  if (turns_ == 0 && moments_.size() > 1 && moments_[moments_.size() - 2].by_key) clock_.start();
}

void Playthrough::watch_turn(const Reply& reply) {
  if (reply.find<Missed>()) {
    // A story may have acted on the part of the line that it did know.
    const std::optional<int> moves = session_->status().moves;
    if (moves == turn_->moves) turn_->counts = false;
    if (moves && moves == turn_->moves) turn_->undoable = false;
  }
  if (const auto* file = waiting_for<FileWait>()) {
    if (file->ask_player) turn_->counts = false;
    if (file->purpose == FilePurpose::save) turn_->undoable = false;
  } else if (!waiting_for<Paused>()) {
    end_turn();
  }
}

void Playthrough::end_turn() {
  const Turn turn = *std::exchange(turn_, std::nullopt);
  const bool at_prompt = waiting_for<LineWait>() != nullptr;
  // The keys pressed in a menu are undone together with the line that opened it.
  for (auto moment = moments_.rbegin();
       at_prompt && moment != moments_.rend() && moment->by_key && !moment->skipped; ++moment) {
    moment->skipped = true;
  }
  if (at_prompt && !turn.undoable) moments_.back().skipped = true;
  const bool opened_menu =
      !turn.command.empty() && waiting_for<KeyWait>() && is_menu(session_->screen());
  if (opened_menu || lower_case(turn.command) == "help") return clock_.stop();
  if (!turn.counts) return;
  if (turns_ < std::numeric_limits<int>::max()) ++turns_;
  last_reply_ = {turn.reply_from, scrollback_.last()};
  clock_.start();
}

void Playthrough::enter_state(const Snapshot& snapshot) {
  session_->restore(snapshot);
  seed_if_untouched_.reset();
  last_reply_ = {0, 0};
  turn_.reset();
  move_watcher_.forget();
}

void Playthrough::enter_state(const Snapshot& snapshot, ScreenSize saved_at) {
  // A game saved in plain mode had an endless screen, which suits no other frontend.
  if (saved_at != ScreenSize{}) session_->resize(options_.screen = saved_at);
  enter_state(snapshot);
}

void Playthrough::begin_history(std::string origin) {
  if (history_) history_ = std::make_shared<InputHistory>(InputHistory{std::move(origin)});
}

std::shared_ptr<const Cartridge> Playthrough::build_named(const std::string& build) const {
  if (!find_build_ || build == cartridge_->build()) return cartridge_;
  std::shared_ptr<const Cartridge> found = find_build_(build);
  return found->build() == cartridge_->build() ? cartridge_ : found;
}

Snapshot Playthrough::decode(const std::string& build, std::string_view bytes) const {
  return is_playing(build) ? session_->decode(bytes)
                           : build_named(build)->open(options_)->decode(bytes);
}

void Playthrough::change_build(const std::string& build) {
  if (is_playing(build)) return;
  cartridge_ = build_named(build);
  open_session();
}

Snapshot Playthrough::state_of(const Moment& moment) const {
  const auto* bytes = std::get_if<std::string>(&moment.state);
  return bytes ? decode(moment.build, *bytes) : std::get<Snapshot>(moment.state);
}

Moment Playthrough::go_back(std::size_t index) {
  Moment moment = std::move(moments_[index]);
  moments_.resize(index);
  last_moment_is_last_wait_ = false;
  const Snapshot snapshot = state_of(moment);
  change_build(moment.build);
  enter_state(snapshot);
  turns_ = moment.turns;
  history_ = moment.history;
  if (history_) history_->inputs.resize(moment.history_length);
  return moment;
}

std::optional<Moment> Playthrough::undo() {
  std::size_t count = moments_.size();
  while (count > 0 && moments_[count - 1].skipped) --count;
  if (count == 0) return std::nullopt;
  Moment moment = go_back(count - 1);
  moment.prompt.new_page = false;
  scrollback_.drop_prompt();
  scrollback_.set_prompt(moment.prompt);
  return moment;
}

Moment Playthrough::rewind(std::size_t index) {
  Moment moment = go_back(index);
  scrollback_.cut_back(moment.paragraph ? *moment.paragraph : scrollback_.where_typed(moment.input),
                       moment.prompt);
  return moment;
}

void Playthrough::restart() {
  if (is_resumable()) mark("/restart");
  cartridge_ = for_new_games_;
  open_session();
  turn_.reset();
  move_watcher_.forget();
  last_reply_ = {0, 0};
  turns_ = 0;
  clock_ = PlayClock();
  begin_history("");
  scrollback_.drop_prompt();
  scrollback_.set_prompt({.new_page = true});
}

void Playthrough::restore(const SavedGame& saved) {
  const Snapshot snapshot = decode(saved.build, saved.snapshot);
  // In the cartridge's own RESTORE, the command that began it is the moment to go back to.
  if (!turn_ && is_resumable()) mark("/restore " + saved.summary.name);
  change_build(saved.build);
  enter_state(snapshot, saved.screen);
  reseed();
  turns_ = saved.summary.progress.moves;
  clock_ = PlayClock(saved.summary.progress.play_ms);
  begin_history(saved.snapshot);
  scrollback_.drop_prompt();
  const Scrollback then(saved.history);
  for (std::size_t number = then.first(); number <= then.last(); ++number) {
    Paragraph paragraph = then[number];
    paragraph.new_page = false;
    number == then.first() ? scrollback_.set_prompt(paragraph) : scrollback_.open(paragraph);
  }
}

void Playthrough::reseed() {
  if (!options_.seed) session_->dice() = Dice(std::nullopt);
}

void Playthrough::resume(SavedGame saved) {
  const Snapshot snapshot = decode(saved.build, saved.snapshot);
  change_build(saved.build);
  enter_state(snapshot, saved.screen);
  turns_ = saved.summary.progress.moves;
  clock_ = PlayClock(saved.summary.progress.play_ms);
  scrollback_ = Scrollback(std::move(saved.history));
  for (SavedStep& step : saved.undo) {
    moments_.push_back({.number = next_moment_++,
                        .input = step.input,
                        .state = std::move(step.snapshot),
                        .prompt = step.prompt,
                        .turns = step.turns,
                        .build = step.build});
  }
  map_ = std::move(saved.map);
}

SavedGame Playthrough::save(std::size_t with_undo_levels) const {
  SavedGame saved{.summary = {.progress = progress()},
                  .snapshot = session_->snapshot().encode(),
                  .screen = options_.screen,
                  .history = scrollback_.tail(saved_paragraphs),
                  .map = map_,
                  .build = cartridge_->build()};
  std::size_t size = 0;
  for (auto moment = moments_.rbegin();
       moment != moments_.rend() && saved.undo.size() < with_undo_levels && size < most_undo_bytes;
       ++moment) {
    if (moment->skipped) continue;
    const auto* stored = std::get_if<std::string>(&moment->state);
    std::string bytes = stored ? *stored : std::get<Snapshot>(moment->state).encode();
    size += bytes.size();
    saved.undo.push_back(
        {moment->input, std::move(bytes), moment->prompt, moment->turns, moment->build});
  }
  std::ranges::reverse(saved.undo);
  return saved;
}

std::optional<SavedGame> Playthrough::autosave(std::size_t with_undo_levels) const {
  if (is_resumable()) return save(with_undo_levels);
  if (!last_moment_is_last_wait_) return std::nullopt;
  Playthrough earlier(cartridge_, options_, false, find_build_);
  earlier.scrollback_ = scrollback_;
  earlier.moments_ = moments_;
  earlier.clock_ = clock_;
  earlier.map_ = map_;
  earlier.rewind(moments_.size() - 1);
  return earlier.save(with_undo_levels);
}

std::unique_ptr<Session> Playthrough::fork_from(const Cartridge& build,
                                                const Snapshot& snapshot) const {
  SessionOptions patient = options_;
  patient.step_budget *= most_pauses;
  std::unique_ptr<Session> copy = build.open(patient);
  copy->restore(snapshot);
  return copy;
}

Playthrough Playthrough::replayed_on(std::shared_ptr<const Cartridge> cartridge) const {
  Playthrough game(std::move(cartridge), options_, true, find_build_);
  if (!history_->origin.empty()) {
    game.enter_state(game.session_->decode(history_->origin));
    game.begin_history(history_->origin);
    game.scrollback_.set_prompt(scrollback_.prompt());
  }
  const auto catch_up = [&game] {
    for (int pauses = 0; game.waiting_for<Paused>(); ++pauses) {
      if (pauses == most_pauses) throw BadInput("the changed cartridge never stops for input");
      game.send(Resume{});
    }
  };
  catch_up();
  for (const Input& input : history_->inputs) {
    const bool suits =
        std::holds_alternative<Line>(input) ? !!game.waiting_for<LineWait>()
        : std::holds_alternative<KeyPress>(input)
            ? !!game.waiting_for<KeyWait>()
            : std::holds_alternative<FileAnswer>(input) && game.waiting_for<FileWait>();
    // What a game that now ends early cannot take is kept for the next change.
    if (suits) {
      game.send(input);
    } else {
      game.history_->inputs.push_back(input);
    }
    catch_up();
  }
  game.clock_ = clock_;
  game.explain(explains_);
  return game;
}

}  // namespace twinlamp
