#include "twinlamp/frontends/plain/plain.hpp"

#include <fmt/core.h>

#include "twinlamp/frontends/plain/grid_reading.hpp"
#include "twinlamp/frontends/plain/line_source.hpp"
#include "twinlamp/frontends/plain/narrator.hpp"
#include "twinlamp/frontends/plain/plain_menu.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/player/play/text_search.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/player/shelf/settings.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/key_names.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::frontends {
namespace {

/// With no person there to press Ctrl-C, a turn is given up after this many spells of work.
constexpr int patience = 500;

constexpr std::size_t output_block = 1 << 18;

/// The key that a line names, or else its first character.
KeyPress key_for(const ScriptLine& line) {
  const std::string word = lower_case(trimmed(line.text));
  for (const std::string_view name : {"up", "down", "left", "right", "escape"}) {
    if (word == name) return {key_named(name)};
  }
  return line.as_key();
}

/// Where a story has keys that end a line, the name of a function key stands for that key, and any
/// of them can follow the line as a script's code.
Line line_for(const LineWait& wait, const std::string& text) {
  if (wait.terminators.empty()) return {wait.preloaded + text};
  const std::string word = lower_case(trimmed(text));
  const ScriptLine coded = parse_input(text);
  for (const Key key : wait.terminators) {
    const int number = static_cast<int>(key) - static_cast<int>(Key::f1) + 1;
    if (key >= Key::f1 && key <= Key::f12 && word == fmt::format("f{}", number)) {
      return {wait.preloaded, {key}};
    }
    if (coded.ended_by && coded.ended_by->key == key) {
      return {wait.preloaded + coded.text, *coded.ended_by};
    }
  }
  return {wait.preloaded + text};
}

enum class Next { stop, menu, same_cartridge };

class PlainGame {
 public:
  PlainGame(Slot& slot, StandardStreams& streams, LineSource& source)
      : slot_(slot), play_(slot.play()), streams_(streams), source_(source) {}

  Next run() {
    if (play_.resumed()) narrator_.say("[Resumed where you left off. /restart starts again.]");
    for (bool news = true; !leaving_;) {
      if (news) tell();
      news = !leaving_ && take_input();
    }
    if (const auto failure = play_.save_for_leaving()) streams_.warn(*failure);
    narrator_.ask("");
    return next_;
  }

  bool failed() const { return gave_up_ || play_.game().waiting_for<Faulted>(); }

 private:
  void tell() {
    do {
      finish_reply();
      for (const Cue& cue : play_.take_cues()) heed(cue);
    } while (!leaving_ && play_.attend_to_sounds(""));
    // The cartridge's own QUIT may say goodbye.
    if (leaving_) return play_.game().waiting_for<Ended>() ? narrator_.catch_up(false) : void();
    narrator_.catch_up(!play_.question());
    if (const Question* question = play_.question()) ask(*question);
    if (streams_.output().size() >= output_block) show();
  }

  /// Whatever has been shown is in the autosave, but for one turn at most.
  void show() {
    if (play_.unsaved_inputs() > 1) play_.autosave();
    streams_.flush();
    play_.autosave();
  }

  void finish_reply() {
    for (int spells = 0; play_.busy(); ++spells) {
      const bool hopeless = spells == patience && !source_.from_terminal();
      if (hopeless) {
        streams_.warn(
            fmt::format("{}: the turn ran too long, and was stopped", slot_.path().string()));
        gave_up_ = true;
      }
      hopeless || source_.take_interrupt() ? play_.interrupt() : play_.work();
      narrator_.catch_up(false);
      if (spells == 1 && play_.unsaved_inputs() > 1) play_.autosave();
      if (spells > 0) streams_.flush();
    }
  }

  void heed(const Cue& cue) {
    if (const auto* page = std::get_if<Page>(&cue)) {
      say_all(page->lines);
    } else if (std::holds_alternative<ShowHelp>(cue)) {
      say_all(lines_of(describe_meta_commands()));
      narrator_.say(
          "Where a key is wanted, a line gives its first letter, or Enter if it is empty.");
      narrator_.say("The words up, down, left, right and escape give those keys.");
      narrator_.say("Where a story uses function keys, a line such as F3 gives that key.");
    } else if (std::holds_alternative<ChangeTheme>(cue)) {
      play_.notify("Plain mode has no colours, and so no themes.");
    } else if (std::holds_alternative<ToggleMute>(cue)) {
      toggle_mute();
    } else if (const auto* find = std::get_if<FindText>(&cue)) {
      say_all(describe_matches(play_.game().scrollback(), find->wanted));
    } else if (const auto* change = std::get_if<ChangeOptions>(&cue)) {
      change_option(*change);
    } else if (std::holds_alternative<Eject>(cue) || std::holds_alternative<Quit>(cue)) {
      leaving_ = true;
      next_ = std::holds_alternative<Eject>(cue) ? Next::menu : Next::stop;
    }
  }

  void toggle_mute() {
    const bool muted = !play_.soundtrack().is_muted();
    play_.soundtrack().set_muted(muted);
    play_.notify(muted ? "The sound is off." : "The sound is on.");
    try {
      store_setting("sound", muted ? "off" : "on");
    } catch (const BadInput& error) {
      play_.notify(fmt::format("The choice could not be kept: {}", error.what()));
    }
  }

  void change_option(const ChangeOptions& change) {
    if (change.name.empty()) {
      say_all(list_options(slot_.card()));
      return narrator_.say("To change one, type /options, its name and a value.");
    }
    slot_.change_option(change.name, change.value);
    if (!slot_.take_up_options()) return;
    narrator_.catch_up(false);
    leaving_ = true;
    next_ = Next::same_cartridge;
  }

  void say_all(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) narrator_.say(line);
  }

  void ask(const Question& question) {
    if (question.kind == Question::Kind::yes_or_no)
      return narrator_.ask(question.prompt + " (y/n) ");
    if (question.kind == Question::Kind::restore_name && !question.suggestion.empty()) {
      say_all(lines_of(describe_saves(play_.storage().saves())));
    }
    const std::string usual = question.suggestion.empty() ? "" : " [" + question.suggestion + "]";
    narrator_.ask(question.prompt + usual + ": ");
  }

  /// Gives whether there may be something new to tell.
  bool take_input() {
    if (const std::optional<std::string> line = source_.take()) {
      enter(*line);
      return true;
    }
    const std::size_t told = play_.game().scrollback().last();
    show();
    if (play_.game().scrollback().last() != told) return true;  // The autosave had news.
    leaving_ = source_.ended();
    if (leaving_) return false;
    if (slot_.sync() && !play_.question() && slot_.sync()->attend()) {
      leaving_ = true;
      next_ = Next::same_cartridge;
      return false;
    }
    if (play_.has_cues()) return true;
    const int timeout_ms = play_.timeout_ms();
    const Woken woken = source_.wait(slot_.watch(), timeout_ms == 0 ? -1 : timeout_ms,
                                     slot_.speaker(), slot_.sync_descriptor());
    if (woken == Woken::timeout) play_.send(Timeout{});
    if (woken == Woken::file_change && slot_.reload()) narrator_.start_again();
    return woken == Woken::timeout || woken == Woken::file_change || woken == Woken::sound;
  }

  /// A form takes one key at a time. The line's letters are sent for as long as the story shows
  /// each in the field, and then Enter.
  void fill_in(FormField field, const std::string& text) {
    for (const char32_t character : to_characters(text) + U'\r') {
      play_.send(KeyPress{Key{character}});
      finish_reply();
      if (!play_.game().waiting_for<KeyWait>()) break;
      const std::optional<FormField> now = field_at_cursor(play_.game().session().screen());
      if (!now || now->row != field.row || now->label != field.label) break;
      const bool taken = now->typed.size() > field.typed.size() || character == U' ';
      if (!taken) break;
      field = *now;
    }
    narrator_.pass_over_row(field.row);
  }

  void enter(const std::string& line) {
    const bool wants_key = play_.game().waiting_for<KeyWait>() && !play_.question();
    if (wants_key && !is_meta_command(line)) {
      const ScriptLine typed = parse_input(line);
      const std::optional<FormField> field = field_at_cursor(play_.game().session().screen());
      if (field || source_.from_terminal()) narrator_.line_entered(source_.from_terminal());
      if (field && !typed.text.empty()) return fill_in(*field, printable(typed.text));
      return play_.send(key_for(typed));
    }
    const auto* wait = play_.game().waiting_for<LineWait>();
    const bool continues = wait && !play_.question() && !is_meta_command(line);
    const Line input = continues ? line_for(*wait, line) : Line{line};
    if (input.ended_by.key == Key::enter) {
      narrator_.line_entered(source_.from_terminal());
    } else {
      narrator_.line_left_open(source_.from_terminal(), input.text);
    }
    play_.enter(input);
  }

  Slot& slot_;
  Play& play_;
  StandardStreams& streams_;
  LineSource& source_;
  Narrator narrator_{play_.game(), streams_.output()};
  bool leaving_ = false;
  Next next_ = Next::stop;
  bool gave_up_ = false;
};

}  // namespace

ExitCode play_plainly(PlayRequest request) {
  request.options.how_to_accept = "Enter a lone / to accept.";
  StandardStreams streams;
  LineSource source(streams);
  ExitCode code = ExitCode::done;
  for (Next next = request.cartridge ? Next::same_cartridge : Next::menu; next != Next::stop;) {
    const bool at_menu = next == Next::menu;
    std::optional<Slot> slot;
    try {
      if (at_menu) request.cartridge = choose_plainly(streams, source);
      if (!request.cartridge) break;
      slot.emplace(*request.cartridge, request);
    } catch (const BadInput& error) {
      streams.warn(error.what());
      if (at_menu && source.from_terminal()) continue;
      return ExitCode::bad_input;
    }
    PlainGame game(*slot, streams, source);
    next = game.run();
    request.options.muted = slot->play().soundtrack().is_muted();
    if (const auto* fault = slot->play().game().waiting_for<Faulted>()) {
      streams.warn(fmt::format("{}: {}", slot->path().string(), fault->message));
    }
    code = game.failed() ? ExitCode::faulted : ExitCode::done;
  }
  streams.flush();
  return code;
}

}  // namespace twinlamp::frontends
