#include "twinlamp/session/player/play/play.hpp"

#include <limits>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/player/play/saving.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/script.hpp"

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
          .page_colour = options.page_colour};
}

}  // namespace

Play::Play(std::shared_ptr<const Cartridge> cartridge, const std::filesystem::path& folder,
           PlayOptions options)
    : options_(std::move(options)),
      folder_(folder, cartridge->label().title),
      autosaves_(folder),
      game_(std::move(cartridge), session_options(options_), options_.trial),
      rephraser_(options_.phrasing) {
  if (!options_.trial) resume();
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
  settle();
}

void Play::resume() {
  const auto reports = autosaves_.offer([this](SavedGame saved) {
    typed_ = std::move(saved.typed);
    logs_ = Logs(std::move(saved.logs));
    game_.resume(std::move(saved));
    resumed_ = true;
  });
  offered_ending_ = over();
  for (const std::string& report : reports) notify(report);
  if (!reports.empty())
    notify(resumed_ ? "The one before it is resumed." : "The game starts anew.");
  attempt([this] { stored_honours_ = honours_ = folder_.read_honours(); });
}

bool Play::over() const {
  return is_over(game_.session().wait()) || (stopped_ && game_.waiting_for<Paused>());
}

bool Play::busy() const { return rephrasing() || (game_.waiting_for<Paused>() && !stopped_); }

void Play::work() {
  attempt([this] {
    if (!rephrasing()) return advance(Resume{});
    if (const auto answered = rephraser_.poll(game_)) release(*answered);
  });
}

void Play::interrupt() {
  attempt([this] {
    if (rephrasing()) return release(rephraser_.cancel());
    const std::optional<std::string> deed = game_.undo();
    stopped_ = !deed;
    notify(deed ? fmt::format("Interrupted. Undone: {}", *deed) : "Interrupted.");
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
    const Session* before = &game_.session();
    meta->run(*this);
    if (before != &game_.session()) stopped_ = false;
    return;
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
  if (const auto* line = std::get_if<Line>(&input); line && !logs_.paths().empty()) {
    write_log(own_transcript, line->text + '\n');
    write_log(own_recording, script_text({{line->text, line->ended_by}}));
  } else if (const auto* press = std::get_if<KeyPress>(&input)) {
    write_log(own_recording, script_text({{"", *press}}));
  }
  const Reply& reply = game_.send(input, echo);
  write_log(own_transcript, reply.main.text);
  // A story that is restored in mid-transcript goes on with it, and asks for no file.
  for (const auto& [log, text] : {std::pair(story_transcript, &reply.transcript),
                                  std::pair(story_recording, &reply.recording)}) {
    if (!text->empty() && !logs_.is_open(log)) logs_.open(log, folder_.path() / log.file);
    write_log(log, *text);
  }
  for (const std::string& line : reply.explanation) notify(line);
  for (const Event& event : reply.events) heed(event);
  if (const auto* file = game_.waiting_for<FileWait>()) serve_file_wait(*this, FileWait(*file));
}

void Play::write_log(Log log, std::string_view text) {
  try {
    logs_.write(log, text);
  } catch (const BadInput& error) {
    notify(fmt::format("{}. Nothing more is written there.", error.what()));
  }
}

void Play::heed(const Event& event) {
  if (const auto* page = std::get_if<PageFilled>(&event)) {
    cue(*page);
  } else if (const auto* bleep = std::get_if<Bleep>(&event)) {
    cue(*bleep);
  } else if (const auto* missed = std::get_if<Missed>(&event)) {
    unknown_word_ = missed->unknown_word;
  } else if (const auto* refused = std::get_if<FileRefused>(&event)) {
    notify(fmt::format("That file cannot be used: {}", refused->reason));
  } else if (std::holds_alternative<Death>(event)) {
    if (honours_.deaths < std::numeric_limits<int>::max()) ++honours_.deaths;
  } else if (const auto* achieved = std::get_if<Achieved>(&event)) {
    honours_.achievements.insert(achieved->id);
  }
}

/// Brings the game to a wait that the player can answer.
void Play::settle() {
  if (question_) return;
  if (game_.waiting_for<FileWait>()) return attempt([this] { advance(FileAnswer{}); });
  if (!busy() && !unknown_word_.empty()) suggest(std::exchange(unknown_word_, ""));
  if (std::exchange(offered_ending_, over()) || !over()) return;
  game_.clock().stop();
  game_.scrollback().set_prompt({});
  game_.scrollback().open({.prose = {">"}});
  if (const auto* fault = game_.waiting_for<Faulted>()) notify(fault->message);
  notify(std::string(ending_offer));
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
  if (!game_.waiting_for<LineWait>()) return;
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
  const bool resumable =
      game_.waiting_for<LineWait>() || game_.waiting_for<KeyWait>() || game_.waiting_for<Ended>();
  if (resumable) unsaved_inputs_ = 0;
  if (options_.trial || !resumable) return;
  try {
    SavedGame saved = game_.save(undo_levels);
    saved.typed = typed_;
    saved.logs = logs_.paths();
    autosaves_.write(saved);
    if (honours_ != stored_honours_) folder_.write_honours(honours_);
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

bool Play::reload(const std::function<std::shared_ptr<const Cartridge>()>& load) {
  bool reloaded = false;
  attempt([&] {
    game_ = game_.replayed_on(load());
    words_ = {};
    question_.reset();
    stopped_ = offered_ending_ = false;
    notify("Reloaded, and the commands so far replayed.");
    reloaded = true;
  });
  return reloaded;
}

}  // namespace twinlamp
