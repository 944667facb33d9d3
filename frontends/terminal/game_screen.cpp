#include "twinlamp/frontends/terminal/game_screen.hpp"

#include <algorithm>
#include <chrono>

#include "twinlamp/frontends/terminal/click_menus.hpp"
#include "twinlamp/frontends/terminal/game_footer.hpp"
#include "twinlamp/frontends/terminal/game_view.hpp"
#include "twinlamp/frontends/terminal/options_panel.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/frontends/terminal/saves_panel.hpp"
#include "twinlamp/frontends/terminal/search_screen.hpp"
#include "twinlamp/frontends/terminal/shortcuts.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int rows_a_wheel_click = 3;

std::vector<std::string> complete_command(Play& play, const std::string& start) {
  const std::size_t space = start.find(' ');
  const bool wants_path = start.starts_with('/') && space != std::string::npos;
  const std::size_t split = wants_path ? space + 1 : start.find_last_of(" ,.\"") + 1;
  if (!wants_path && split == start.size()) return {};
  std::vector<std::string> choices =
      wants_path ? complete_path(start.substr(split)) : play.completions(start.substr(split));
  for (std::string& choice : choices)
    choice = start.substr(0, split) + choice + (wants_path ? "" : " ");
  return choices;
}

/// Whether a story that waits for any key can be sent this one.
bool is_story_key(const Stroke& stroke) {
  const Key key = stroke.key;
  return stroke.is_text() || key == Key::enter || key == Key::backspace || key == Key::escape ||
         (key >= Key::up && key <= Key::click);
}

class GameScreen {
 public:
  GameScreen(Desk& desk, Slot& slot) : desk_(desk), slot_(slot), play_(slot.play()) {}

  Leaving run(std::string& half_typed) {
    editor_.set(half_typed);
    if (play_.resumed()) message_ = "Resumed where you left off.";
    if (game_.cartridge().is_illustrated() && game_.session().screen().whole)
      message_ = "Right-click enlarges a picture.";
    if (!play_.resumed()) expect_reply();
    while (!leaving_) {
      catch_up();
      if (leaving_) break;
      if (play_.question()) {
        play_.autosave();
        ask();
        continue;
      }
      // A pasted line is painted once, and not for each of its letters.
      if (play_.unsaved_inputs() > 0 || !desk_.console().has_typed_ahead()) desk_.show(painter_);
      // The terminal may need this very processor to show the reply.
      if (play_.unsaved_inputs() > 0) desk_.console().has_typed_ahead(2);
      play_.autosave();
      if (slot_.sync() && !play_.has_cues() && attend_to_sync(*slot_.sync())) continue;
      if (play_.has_cues()) continue;
      handle(desk_.console().wait(time_to_wait(), slot_.watch(), slot_.speaker(),
                                  slot_.sync_descriptor()));
    }
    half_typed = editor_.text();
    return *leaving_;
  }

 private:
  bool is_held() { return view_.pages().is_held() || view_.pager().is_held(); }
  bool wants_key() const { return game_.waiting_for<KeyWait>() && !commanding_; }
  bool types_in_footer() const {
    return commanding_ || (!view_.shows_text() && (play_.over() || !view_.screen().cursor));
  }

  void expect_reply() {
    view_.pager().expect_text(game_.scrollback(), desk_.settings().typewriter);
    view_.pages().expect_text();
    fresh_wait_ = true;
  }

  /// Runs the game to its next wait, and does what it asks.
  void catch_up() {
    fit_game();
    finish_reply();
    for (Cue& cue : play_.take_cues()) heed(cue);
    attend_to_sounds();
    fit_game();
    view_.show(game_.session().screen(), slot_.footer());
    if (urgent_footer() || (is_typing() && types_in_footer())) view_.make_room_for_footer();
    if (!std::exchange(fresh_wait_, false)) return;
    deadline_.reset();
    offer_clicks();
    const auto* wait = game_.waiting_for<LineWait>();
    if (wait && !wait->continued && !wait->preloaded.empty()) editor_.set(wait->preloaded);
  }

  void offer_clicks() {
    if (!desk_.settings().mouse || view_.screen().whole) return;
    Hotspots& hotspots = view_.hotspots();
    hotspots.offered = play_.clickables();
    if (!hotspots.offered.empty()) hotspots.first_paragraph = play_.first_linked_paragraph();
  }

  void fit_game() {
    game_.resize(game_size(desk_.console().size(), desk_.settings(), slot_.footer()));
  }

  void attend_to_sounds() {
    play_.soundtrack().set_muted(!desk_.settings().sound);
    while (play_.attend_to_sounds(commanding_ ? "" : editor_.text())) finish_reply();
    for (Cue& cue : play_.take_cues()) heed(cue);
  }

  /// Gives whether the game may now be another.
  bool attend_to_sync(SlotSync& sync) {
    if (sync.attend()) leaving_ = Leaving::load_again;
    if (leaving_ || play_.has_cues()) return leaving_.has_value();
    const std::optional<RivalGame> rival = sync.take_choice();
    // A player who is typing has the notice, and must not answer by accident.
    if (!rival || !editor_.empty() || desk_.console().has_typed_ahead()) return false;
    expect_reply();
    choose_game(desk_, painter_, play_, *rival);
    return true;
  }

  void finish_reply() {
    constexpr milliseconds between_paintings{200};
    for (auto next_painting = Clock::now() + between_paintings; play_.busy();) {
      Console& console = desk_.console();
      const bool stop = console.take_if_pressed(control('c')) ||
                        (play_.rephrasing() && console.take_if_pressed(Key::escape));
      if (stop && !play_.rephrasing()) view_.pager().skip_to_end();
      stop ? play_.interrupt() : play_.work();
      if (Clock::now() < next_painting) continue;
      view_.show(game_.session().screen(), slot_.footer());
      desk_.show(painter_);
      next_painting = Clock::now() + between_paintings;
    }
  }

  void heed(Cue& cue) {
    if (const auto* notice = std::get_if<Notice>(&cue)) {
      notice_ = notice->text;
    } else if (auto* filled = std::get_if<PageFilled>(&cue)) {
      view_.pages().add(std::move(filled->screen));
    } else if (const auto* page = std::get_if<Page>(&cue)) {
      show_page(desk_, painter_, *page);
    } else if (const auto* theme = std::get_if<ChangeTheme>(&cue)) {
      play_.notify(desk_.change_theme(theme->name));
    } else if (std::holds_alternative<ShowHelp>(cue)) {
      show_help(desk_, painter_);
    } else if (std::holds_alternative<Bleep>(cue)) {
      desk_.console().bleep();
    } else if (std::holds_alternative<ToggleMute>(cue)) {
      play_.notify(toggle_mute());
    } else if (const auto* find = std::get_if<FindText>(&cue)) {
      search_scrollback(desk_, game_.scrollback(), view_.screen().page, find->wanted);
    } else if (const auto* change = std::get_if<ChangeOptions>(&cue)) {
      change_options_in_play(desk_, painter_, slot_, *change);
      if (slot_.take_up_options()) leaving_ = Leaving::load_again;
    } else {
      leaving_ = std::holds_alternative<Eject>(cue) ? Leaving::eject : Leaving::quit;
    }
  }

  void ask() {
    const Question& question = *play_.question();
    if (question.kind == Question::Kind::yes_or_no) {
      play_.answer(confirm(desk_, painter_, question.prompt) ? "yes" : "no");
    } else if (question.kind == Question::Kind::file_name) {
      play_.answer(ask_for_path(desk_, painter_, question.prompt, question.suggestion));
    } else {
      show_saves(desk_, painter_, slot_);
    }
    fresh_wait_ = true;
  }

  /// The story's timer stands still while the player is reading or talking to Twinlamp.
  int time_to_wait() {
    const Pager& pager = view_.pager();
    const bool waiting_for_player = is_held() || pager.is_scrolled_back() || commanding_;
    if (waiting_for_player || play_.timeout_ms() == 0) deadline_.reset();
    if (waiting_for_player) return -1;
    if (pager.typed_to()) return Pager::typewriter_tick_ms;
    if (play_.timeout_ms() == 0) return -1;
    if (!deadline_) deadline_ = Clock::now() + milliseconds(play_.timeout_ms());
    const auto left = std::chrono::ceil<milliseconds>(*deadline_ - Clock::now()).count();
    return static_cast<int>(std::max<decltype(+left)>(0, left));
  }

  void handle(const Stroke& stroke) {
    if (stroke.key == keys::timed_out) return pass_time();
    if (stroke.key == keys::files_changed && slot_.reload()) {
      view_.pager().skip_to_end();
      view_.pane().reload();
      offer_clicks();
    }
    if (!stroke.is_key()) return;
    message_.clear();
    notice_.clear();
    const bool skipped_typewriter = view_.pager().typed_to() && !is_held();
    if (skipped_typewriter) {
      view_.pager().stop_typing();
      if (wants_key() || !stroke.is_text() || stroke.is(U' ')) return;
    }
    if (stroke.key == keys::right_click) return view_.magnify(stroke.pointer, painter_);
    if (use_shortcut(stroke) || scroll(stroke) || read_on(stroke)) return;
    if (stroke.is_click() && !view_.hotspots().offered.empty()) return click(stroke.pointer);
    wants_key() ? press(stroke) : type(stroke);
  }

  void click(Position at) {
    if (view_.pane().magnify(at, painter_)) return;
    const ClickOutcome outcome = follow_click(desk_, painter_, play_, view_.hotspots(), at);
    if (const auto* choice = std::get_if<Choice>(&outcome)) {
      editor_.set(choice->command);
      if (!choice->unfinished) enter({editor_.take()});
      return;
    }
    // A player who starts to type, or clicks on another link, loses nothing to the menu.
    const auto& stroke = std::get<Stroke>(outcome);
    if (stroke.is_text() || (stroke.is_click() && view_.hotspots().at(stroke.pointer) != nullptr))
      handle(stroke);
  }

  void pass_time() {
    if (view_.pager().typed_to()) return view_.pager().type_on(game_.scrollback());
    expect_reply();
    view_.pager().stop_typing();
    play_.send(Timeout{editor_.text()});
  }

  bool ends_line(Key key) const { return twinlamp::ends_line(game_.session().wait(), key); }

  /// A function key is the story's if it ends a line, or if the story waits for any key.
  bool story_takes(Key key) {
    return ends_line(key) || (wants_key() && !is_held() && is_story_key({key}));
  }

  std::string toggle_mute() {
    return change_setting(desk_, "sound", desk_.settings().sound ? "off" : "on");
  }

  bool use_shortcut(const Stroke& stroke) {
    const bool idle_stop =
        editor_.empty() && (stroke.key == control('c') || stroke.key == control('d'));
    const std::optional<std::string_view> command = idle_stop ? "/quit" : shortcut_for(stroke);
    if (!command || story_takes(stroke.key)) return false;
    if (stroke.key == control('f') && !editor_.empty()) return false;  // It moves the cursor.
    game_.clock().stop();
    if (command == "/help") {
      show_help(desk_, painter_);
    } else if (command == "/save") {
      expect_reply();
      show_saves(desk_, painter_, slot_);
    } else if (command == "/undo") {
      enter({"/undo"});
    } else if (command == "/mute") {
      message_ = toggle_mute();
      if (!view_.has_footer()) play_.notify(message_);
    } else if (command == "/find" || command == "/options") {
      play_.cue(command == "/find" ? Cue(FindText{}) : Cue(ChangeOptions{}));
    } else {
      leaving_ = command == "/eject"  ? Leaving::eject
                 : command == "/flip" ? Leaving::flip
                                      : Leaving::quit;
    }
    return true;
  }

  bool scroll(const Stroke& stroke) {
    const Key key = stroke.key;
    const bool back = key == keys::page_up || key == keys::wheel_up;
    if (back || key == keys::page_down || key == keys::wheel_down) {
      const int rows =
          key == keys::page_up || key == keys::page_down ? view_.page_rows() : rows_a_wheel_click;
      if (!back && !view_.pager().is_scrolled_back()) view_.pages().read_on();
      view_.scroll(back ? -rows : rows);
      return true;
    }
    if (!view_.pager().is_scrolled_back()) return false;
    view_.pager().stop_scrolling();
    return !stroke.is_text() || wants_key();
  }

  /// At [MORE]. A player who types on has read enough, and loses no letter.
  bool read_on(const Stroke& stroke) {
    if (!is_held()) return false;
    const bool types_on = stroke.pasted || (stroke.is_text() && !stroke.is(U' ') && !wants_key());
    if (types_on || stroke.key == Key::escape || stroke.key == keys::end) {
      view_.pages().skip_to_end();
      view_.pager().skip_to_end();
    } else if (view_.pages().is_held()) {
      view_.pages().read_on();
    } else {
      view_.scroll(stroke.key == Key::down ? 1 : view_.page_rows());
    }
    return !types_on;
  }

  void press(const Stroke& stroke) {
    if (stroke.is(U'/')) {
      commanding_ = true;
      editor_.set("/");
    } else if (is_story_key(stroke)) {
      expect_reply();
      play_.send(KeyPress{stroke.story_key(), view_.in_grid(stroke.pointer)});
    }
  }

  void type(const Stroke& stroke) {
    if (commanding_ && stroke.is(U'/') && editor_.text() == "/") {
      editor_.take();
      expect_reply();
      play_.send(KeyPress{stroke.key});
    } else if (stroke.key == Key::enter || (ends_line(stroke.story_key()) && !commanding_)) {
      enter({editor_.take(),
             {stroke.story_key(), stroke.is_click() ? view_.in_grid(stroke.pointer) : Position{}}});
    } else if (stroke.key == keys::tab && editor_.empty() && play_.suggestion()) {
      enter({*play_.suggestion()});
    } else if (cancels(stroke)) {
      editor_.take();
    } else {
      editor_.handle(stroke);
    }
    if (commanding_ && !editor_.text().starts_with('/')) {
      commanding_ = false;
      editor_.take();
    }
  }

  void enter(Line line) {
    expect_reply();
    play_.enter(std::move(line));
  }

  bool is_typing() {
    return !wants_key() && !is_held() && !play_.busy() && !play_.question() &&
           !view_.pager().typed_to();
  }

  void paint(Canvas& canvas) {
    const bool in_footer = is_typing() && types_in_footer();
    const std::string ghost = editor_.empty() ? play_.suggestion().value_or("") : "";
    view_.paint(canvas, is_typing() && !in_footer ? &editor_ : nullptr, ghost);
    if (in_footer && !view_.pager().is_scrolled_back()) {
      const bool offers_ending = play_.over() && !commanding_;
      return footer_.paint_typing(
          canvas, offers_ending ? "undo, restore, restart, eject or quit >" : ">", editor_);
    }
    if (const std::optional<FooterNews> news = urgent_footer()) return footer_.paint(canvas, *news);
    if (view_.has_footer()) {
      footer_.paint_usual(canvas, message_, [this](Key key) { return story_takes(key); });
    }
  }

  /// What the footer must say, even if the player has turned it off.
  std::optional<FooterNews> urgent_footer() {
    if (play_.rephrasing()) return {{"Asking the model…", "Esc cancels"}};
    if (play_.busy()) return {{"Working…", "Ctrl-C interrupts"}};
    if (view_.pager().is_scrolled_back()) {
      return {{"Scrolled back", editor_.empty() ? "PgUp PgDn · Ctrl-F finds · Esc returns"
                                                : "PgUp PgDn · Esc returns"}};
    }
    if (is_held()) return {{"[MORE]", "Space reads on · Esc skips"}};
    if (!notice_.empty() && !view_.shows_text()) return {{notice_}};
    if (!editor_.hint().empty()) return {{.text = editor_.hint(), .loud = false}};
    return std::nullopt;
  }

  Desk& desk_;
  Slot& slot_;
  Play& play_;
  Playthrough& game_ = play_.game();
  GameView view_{desk_, game_};
  GameFooter footer_{desk_, game_, view_, slot_.card().title()};
  LineEditor editor_{[this](const std::string& start) { return complete_command(play_, start); },
                     &play_.typed()};
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  std::optional<Clock::time_point> deadline_;
  std::optional<Leaving> leaving_;
  std::string message_;      ///< For the footer, until the next key.
  std::string notice_;       ///< The same, if the scrollback that holds it is out of sight.
  bool commanding_ = false;  ///< A meta command is being typed while the story waits for a key.
  bool fresh_wait_ = true;
};

}  // namespace

Leaving play_on_screen(Desk& desk, Slot& slot, std::string& half_typed) {
  return GameScreen(desk, slot).run(half_typed);
}

}  // namespace twinlamp::frontends
