#include "twinlamp/session/player/play/play.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/player/play/saving.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::uint64_t steps_between_looks_at_the_keyboard = 2'000'000;
constexpr std::size_t remembered_lines = 200;
constexpr std::size_t stored_undo_levels = 100;

constexpr std::string_view ending_offer =
    "The game is over. You can undo, restore, restart, eject or quit.";

SessionOptions session_options(const PlayOptions& options) {
  return {.seed = options.seed,
          .screen = options.screen,
          .step_budget = steps_between_looks_at_the_keyboard,
          .graphics = options.graphics,
          .interactive = true,
          .interpreter_number = options.interpreter_number,
          .text_colour = options.text_colour,
          .page_colour = options.page_colour,
          .own_saves = true};
}

}  // namespace

Play::Play(std::shared_ptr<const Cartridge> cartridge, std::shared_ptr<Storage> storage,
           PlayOptions options)
    : options_(std::move(options)),
      storage_(std::move(storage)),
      game_(std::move(cartridge), session_options(options_), options_.trial, options_.find_build),
      rephraser_(options_.phrasing) {
  if (!options_.trial) resume();
  lineage_.start_from(autosaved_, game_.next_moment());
  soundtrack_.follow_game();
}

Play::~Play() { save_for_leaving(); }

/// Runs a player's request. What goes wrong with it is a notice, and play goes on.
template <class Action>
void Play::attempt(Action action) {
  saved_for_leaving_ = false;
  try {
    action();
  } catch (const BadInput& error) {
    notify(error.what());
  }
  for (const std::string& failure : logs_.take_failures()) notify(failure);
  settle();
}

void Play::resume() {
  bool may_have_quit = false;
  LogFiles log_files;
  const auto reports = storage_->offer_autosaves([&](SavedGame saved) {
    typed_ = std::move(saved.typed);
    const LogFiles files = std::move(saved.logs);
    const SaveSummary summary = saved.summary;
    game_.resume(std::move(saved));
    autosaved_ = summary;
    resumed_ = true;
    log_files = files;
    may_have_quit = summary.progress.may_have_quit;
  });
  offered_ending_ = over();
  for (const std::string& report : reports) notify(report);
  if (!reports.empty())
    notify(resumed_ ? "The one before it is resumed." : "The game starts anew.");
  logs_.resume(log_files);
  const auto record = log_files.find(own_recording.name);
  const bool unchanged =
      record != log_files.end() && record->second.size == logs_.size(own_recording);
  unchanged ? recorder_.carry_on() : recorder_.begin();
  attempt([&] {
    if (may_have_quit) quitting_ = way_back_from_quitting(game_);
    if (!quitting_) return;
    take_back_quit();
    notify_with_room("You left with QUIT, so this is the prompt before it");
  });
  read_honours();
}

void Play::read_honours() {
  attempt([this] { stored_honours_ = honours_ = storage_->read_honours(); });
}

bool Play::over() const { return stopped_ || is_over(game_.session().wait()); }

bool Play::busy() const { return rephrasing() || (game_.waiting_for<Paused>() && !stopped_); }

void Play::work() {
  attempt([this] {
    // An autosave made in the middle of the turn holds the game as it was before it.
    if (!game_.moments().empty()) unsaved_inputs_ = std::max(unsaved_inputs_, 1);
    if (!rephrasing()) return advance(Resume{});
    if (const auto answered = rephraser_.poll(game_)) release(*answered);
  });
}

void Play::interrupt() {
  attempt([this] {
    if (rephrasing()) return release(rephraser_.cancel());
    const std::optional<std::string> undone = undo();
    stopped_ = !undone;
    notify(undone ? fmt::format("Interrupted. Undone: {}", *undone) : "Interrupted.");
  });
}

int Play::timeout_ms() const { return question_ ? 0 : timeout_of(game_.session().wait()); }

void Play::enter(Line line) {
  line.text = printable(line.text);
  if (question_ && !is_meta_command(line.text)) return answer(line.text);
  if (question_) answer(std::nullopt);
  if (trimmed(line.text) == "/" && suggestion_) line.text = *suggestion_;
  suggestion_.reset();
  ++unsaved_inputs_;
  attempt([&] { obey(line); });
}

void Play::obey(const Line& line) {
  const bool at_prompt = over() || game_.waiting_for<LineWait>();
  if (at_prompt) remember(line.text);
  const auto meta =
      find_meta_command(line.text, at_prompt && !over() ? &game_.cartridge() : nullptr);
  if (meta || over()) {
    game_.clock().stop();
    if (at_prompt && !(meta && meta->leaves)) {
      Paragraph prompt = game_.scrollback().prompt();
      prompt.new_page = false;
      game_.scrollback().echo(line.text);
      game_.scrollback().open(std::move(prompt));
    }
    if (!meta) return notify(std::string(ending_offer));
    return meta->run(*this);
  }
  Line command{expand_abbreviation(line.text, game_.cartridge(), last_command_), line.ended_by};
  if (!trimmed(command.text).empty()) last_command_ = command.text;
  if (!rephraser_.hold(game_, words_, command, line.text)) advance(command, Echo{line.text});
}

void Play::remember(const std::string& line) {
  if (trimmed(line).empty() || (!typed_.empty() && typed_.back() == line)) return;
  if (typed_.size() >= 2 * remembered_lines) {
    typed_.erase(typed_.begin(), typed_.end() - remembered_lines);
  }
  typed_.push_back(line);
}

void Play::send(const Input& input) {
  if (std::holds_alternative<KeyPress>(input)) ++unsaved_inputs_;
  attempt([&] { advance(input); });
}

bool Play::attend_to_sounds(const std::string& typed) {
  soundtrack_.update();
  for (std::string& caption : soundtrack_.take_captions()) notify(std::move(caption));
  const bool reading = game_.waiting_for<LineWait>() || game_.waiting_for<KeyWait>();
  if (!reading || question_ || busy()) return false;
  const std::optional<SoundChannel> channel = soundtrack_.take_finished();
  if (channel) send(SoundFinished{typed, *channel});
  return channel.has_value();
}

void Play::answer(const std::optional<std::string>& text) {
  const Question question = *std::exchange(question_, std::nullopt);
  ++unsaved_inputs_;
  attempt([&] {
    if (!text) return;
    const std::string given = printable(trimmed(*text));
    if (question.kind == Question::Kind::yes_or_no) {
      if (lower_case(given) == "y" || lower_case(given) == "yes") return question.then(given);
      return notify("Nothing is changed.");
    }
    const std::string& chosen = given.empty() ? question.suggestion : given;
    if (!chosen.empty()) question.then(chosen);
  });
}

void Play::advance(const Input& input, const std::optional<Echo>& echo) {
  deliver(input, echo);
  if (const auto* file = game_.waiting_for<FileWait>()) serve_file_wait(*this, FileWait(*file));
}

void Play::answer_file(const FileAnswer& file, const std::string& name) {
  deliver(file, {}, name);
  if (const auto* next = game_.waiting_for<FileWait>()) serve_file_wait(*this, FileWait(*next));
}

void Play::deliver(const Input& input, const std::optional<Echo>& echo,
                   const std::string& file_name) {
  if (const auto* line = std::get_if<Line>(&input); line && logs_.is_open(own_transcript)) {
    logs_.write(own_transcript, line->text + '\n');
  }
  if (!std::holds_alternative<Resume>(input)) reported_ending_ = false;
  soundtrack_.note(input);
  recorder_.before(input, file_name);
  const Reply& reply = game_.send(input, echo);
  recorder_.after();
  stopped_ = false;
  logs_.write(own_transcript, reply.main.text);
  // A story that is restored in mid-transcript goes on with it, and asks for no file.
  for (const auto& [log, text] : {std::pair(&story_transcript, &reply.transcript),
                                  std::pair(&story_recording, &reply.recording)}) {
    if (!text->empty() && !logs_.is_open(*log)) {
      logs_.open(*log, storage_->locate(NamedBy::twinlamp, log->usual_file));
    }
    logs_.write(*log, *text);
  }
  for (const std::string& line : reply.explanation) notify(line);
  for (const Event& event : reply.events) heed(event);
}

std::optional<std::string> Play::undo() {
  std::optional<Moment> moment = game_.undo();
  if (!moment) return std::nullopt;
  stopped_ = false;
  lineage_.note_change();
  recorder_.went_back(moment->number);
  soundtrack_.follow_game();
  return std::move(moment->input);
}

void Play::restart() {
  recorder_.before_jump();
  game_.restart();
  lineage_.note_change();
  stopped_ = false;
  recorder_.after_jump();
  soundtrack_.follow_game();
}

void Play::restore(const SavedGame& saved) {
  recorder_.before_jump();
  game_.restore(saved);
  lineage_.note_change();
  stopped_ = false;
  recorder_.after_jump();
  soundtrack_.follow_game();
}

void Play::heed(const Event& event) {
  if (const auto* page = std::get_if<PageFilled>(&event)) {
    cue(*page);
  } else if (const auto* bleep = std::get_if<Bleep>(&event)) {
    if (!soundtrack_.is_muted()) cue(*bleep);
  } else if (const auto* sound = std::get_if<Sound>(&event)) {
    soundtrack_.heed(*sound);
  } else if (const auto* missed = std::get_if<Missed>(&event)) {
    unknown_word_ = missed->unknown_word;
  } else if (const auto* refused = std::get_if<FileRefused>(&event)) {
    notify(fmt::format("That file cannot be used: {}", refused->reason));
  } else if (std::holds_alternative<Death>(event)) {
    if (honours_.deaths < std::numeric_limits<int>::max()) ++honours_.deaths;
  } else if (std::holds_alternative<Ending>(event)) {
    reported_ending_ = true;
  } else if (const auto* achieved = std::get_if<Achieved>(&event)) {
    honours_.achievements.insert(achieved->id);
  }
}

/// Brings the game to a wait that the player can answer.
void Play::settle() {
  if (question_) return;
  if (game_.waiting_for<FileWait>()) return attempt([this] { advance(FileAnswer{}); });
  if (!busy() && !unknown_word_.empty()) suggest(std::exchange(unknown_word_, ""));
  if (!std::exchange(offered_ending_, over()) && over()) note_ending();
}

void Play::note_ending() {
  game_.clock().stop();
  if (game_.waiting_for<Ended>() && !reported_ending_) quitting_ = way_back_from_quitting(game_);
  if (quitting_) return cue(Quit{});
  game_.scrollback().set_prompt({});
  game_.scrollback().open({.prose = {">"}});
  if (const auto* fault = game_.waiting_for<Faulted>()) notify(fault->message);
  notify(std::string(ending_offer));
}

void Play::take_back_quit() {
  const WayBack way = *std::exchange(quitting_, std::nullopt);
  const std::uint64_t first_taken_back = game_.rewind(way.moment).number;
  recorder_.went_back(first_taken_back);
  lineage_.note_taken_back(first_taken_back, game_.next_moment());
  offered_ending_ = false;
  if (!way.then) return;
  deliver(*way.then);
  // The same commands have just been played, so this does come to an end.
  while (game_.waiting_for<Paused>()) deliver(Resume{});
}

void Play::notify(std::string text) {
  game_.scrollback().notify(text);
  cue(Notice{std::move(text)});
}

void Play::notify_with_room(const std::string& text) {
  const std::string room = game_.progress().room;
  notify(room.empty() ? text : fmt::format("{} ({})", text, room));
}

void Play::suggest(const std::string& unknown_word) {
  if (!options_.suggests || !game_.waiting_for<LineWait>() || was_asked_for_text(game_)) return;
  words_.read(game_);
  const std::string command = lower_case(last_command_);
  for (const std::string_view word : words_in(command)) {
    if (word != lower_case(unknown_word)) continue;
    const std::optional<std::string> nearest = words_.nearest(word);
    if (!nearest) return;
    suggestion_ = std::string(command).replace(word.data() - command.data(), word.size(), *nearest);
    return notify(fmt::format("Did you mean \"{}\"? {}", *nearest, options_.how_to_accept));
  }
}

std::vector<std::string> Play::completions(std::string_view prefix) {
  if (prefix.starts_with('/')) return meta_completions(prefix);
  words_.read(game_);
  return words_.completions(prefix);
}

void Play::release(const HeldLine& held) {
  last_command_ = held.line.text;
  advance(held.line, held.echo);
  if (!held.failure.empty()) notify(fmt::format("Loose phrasing: {}.", held.failure));
}

void Play::write_autosave(std::size_t undo_levels) {
  unsaved_inputs_ = 0;
  try {
    if (quitting_) take_back_quit();
    if (options_.trial) return;
    if (std::optional<SavedGame> saved = game_.autosave(undo_levels)) {
      if (asks_final_question(game_)) saved->summary.progress.ended = true;
      lineage_.stamp(saved->summary, game_.next_moment());
      saved->typed = typed_;
      saved->logs = logs_.files();
      // Without a size, the record will take up the resumed game from its whole state.
      const auto record = saved->logs.find(own_recording.name);
      if (record != saved->logs.end() && !(game_.is_resumable() && recorder_.is_up_to_date())) {
        record->second.size.reset();
      }
      storage_->write_autosave(*saved);
      autosaved_ = std::move(saved->summary);
    }
    if (honours_ != stored_honours_) storage_->write_honours(honours_);
    stored_honours_ = honours_;
    if (std::exchange(save_failure_, std::nullopt)) notify("Autosaving works again.");
  } catch (const BadInput& error) {
    const std::string failure = fmt::format("The autosave failed: {}", error.what());
    if (!std::exchange(save_failure_, failure)) notify(failure);
  }
}

void Play::autosave() {
  if (unsaved_inputs_ > 0) write_autosave(1);
}

std::optional<std::string> Play::save_for_leaving() {
  if (!saved_for_leaving_) write_autosave(stored_undo_levels);
  saved_for_leaving_ = !save_failure_;
  return save_failure_;
}

bool Play::fix_revision() {
  if (!has_changed()) return true;
  write_autosave(stored_undo_levels);
  if (save_failure_) return false;
  lineage_.start_from(autosaved_, game_.next_moment());
  return true;
}

void Play::confirm_preference() {
  lineage_.note_change();
  saved_for_leaving_ = false;
  ++unsaved_inputs_;
}

bool Play::reload(const std::function<std::shared_ptr<const Cartridge>()>& load) {
  bool reloaded = false;
  attempt([&] {
    game_ = game_.replayed_on(load());
    recorder_.begin();
    soundtrack_.heed({.action = Sound::Action::stop});  // The music's file may have changed.
    soundtrack_.follow_game();
    words_ = {};
    question_.reset();
    stopped_ = offered_ending_ = false;
    notify("Reloaded, and the commands so far replayed.");
    reloaded = true;
  });
  return reloaded;
}

}  // namespace twinlamp
