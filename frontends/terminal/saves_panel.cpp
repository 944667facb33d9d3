#include "twinlamp/frontends/terminal/saves_panel.hpp"

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/saves/summaries.hpp"

namespace twinlamp::frontends {
namespace {

/// A line for a name, above the list. Enter acts on whichever of the two has the focus.
class SavesPanel {
 public:
  SavesPanel(Desk& desk, const Painter& behind, Slot& slot)
      : desk_(desk), behind_(behind), slot_(slot), play_(slot.play()), asked_(play_.question()) {
    read_saves();
    in_list_ = is_restoring() && !saves_.empty();
  }

  void run() {
    while (true) {
      desk_.show(painter_);
      const Stroke stroke = desk_.console().wait(-1, nullptr, -1, slot_.sync_descriptor());
      if (stroke.key == keys::redraw) read_saves();
      if (cancels(stroke)) return asked_ ? play_.answer(std::nullopt) : void();
      if (stroke.key == Key::enter) return act();
      if (in_list_ && (stroke.key == keys::del || stroke.key == control('d'))) {
        delete_chosen();
      } else if (stroke.is_click()) {
        if (!list_.handle(stroke)) continue;
        in_list_ = true;
        if (stroke.key == Key::double_click) return act();
      } else {
        move_or_type(stroke);
      }
    }
  }

 private:
  bool is_restoring() const { return asked_ && asked_->kind == Question::Kind::restore_name; }

  void read_saves() {
    const std::size_t chosen = list_.chosen();
    saves_ = play_.storage().saves();
    if (slot_.sync()) sync_state_ = slot_.sync()->describe_state();
    list_ = ChoiceList(describe_saves(saves_, play_.saves_on_server()), {1, 2});
    list_.choose(chosen);
    in_list_ = in_list_ && !saves_.empty();
  }

  void move_or_type(const Stroke& stroke) {
    if (!in_list_ && stroke.key == Key::down) {
      in_list_ = !saves_.empty();
      return;
    }
    const bool off_the_top = stroke.key == Key::up && list_.chosen() == 0;
    if (in_list_ && !off_the_top && list_.handle(stroke)) return;
    if (name_.handle(stroke)) in_list_ = false;
  }

  void act() {
    const std::string name = in_list_ ? saves_[list_.chosen()].name : name_.text();
    if (asked_) return play_.answer(name);
    play_.enter({(in_list_ ? "/restore " : "/save ") + name});
    // No name was typed, so the usual one is taken.
    if (play_.question() && play_.question()->kind == Question::Kind::save_name) play_.answer("");
  }

  void delete_chosen() {
    const std::string name = saves_[list_.chosen()].name;
    if (!confirm(desk_, painter_, fmt::format("Delete the save \"{}\"?", name))) return;
    try {
      play_.storage().delete_save(name);
    } catch (const BadInput& error) {
      show_page(desk_, painter_, {"Not deleted", {error.what()}});
    }
    read_saves();
  }

  void paint(Canvas& canvas) {
    behind_(canvas);
    const Palette& palette = desk_.palette();
    const bool restores = asked_ ? is_restoring() : in_list_;
    const std::string hint = fmt::format("Enter {} · ↑↓ choose{} · Esc closes",
                                         restores   ? "restores"
                                         : in_list_ ? "overwrites"
                                                    : "saves",
                                         in_list_ ? " · Del deletes" : "");
    const int rows = 3 + std::max(1, static_cast<int>(saves_.size()));
    const Area area = paint_panel(canvas, palette, {slot_.sync() ? 90 : 74, rows},
                                  !asked_          ? "Saves"
                                  : is_restoring() ? "Restore"
                                                   : "Save",
                                  hint);
    const int left = canvas.write({area.left, area.top},
                                  is_restoring() ? "Name or file: " : "Save as: ", palette.plain());
    const int room = area.left + area.columns - left;
    if (name_.empty() && asked_ && !is_restoring()) {
      canvas.write({left, area.top}, clipped(asked_->suggestion, room), palette.quiet());
    }
    name_.paint(canvas, {left, area.top}, room, palette.heading());
    if (in_list_) canvas.cursor.reset();
    canvas.write({area.left, area.top + 1}, clipped(sync_state_, area.columns), palette.quiet());
    list_.paint(canvas, {area.left, area.top + 2, area.columns, area.rows - 2}, palette, in_list_);
    if (saves_.empty())
      canvas.write({area.left + 2, area.top + 3}, "No saves yet.", palette.quiet());
  }

  Desk& desk_;
  const Painter& behind_;
  Slot& slot_;
  Play& play_;
  const Question* asked_;
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  std::vector<SaveSummary> saves_;
  std::string sync_state_;
  ChoiceList list_{describe_saves({}), {1, 2}};
  LineEditor name_{is_restoring() ? complete_path : Completer()};
  bool in_list_ = false;
};

}  // namespace

void show_saves(Desk& desk, const Painter& behind, Slot& slot) {
  SavesPanel(desk, behind, slot).run();
}

void choose_game(Desk& desk, const Painter& behind, Play& play, const RivalGame& rival) {
  const auto row = [](const std::string& where, const Progress& progress) {
    return std::vector{where, progress.room, describe_score(progress),
                       std::to_string(progress.moves), describe_play_time(progress.play_ms)};
  };
  ChoiceList list({{"Played", "Room", "Score", "Moves", "Time"},
                   row("here", play.game().progress()),
                   row("on " + rival.machine, rival.kept_as.progress)},
                  {0, 1});
  const Painter painter = [&](Canvas& canvas) {
    behind(canvas);
    const Area area = paint_panel(canvas, desk.palette(), {66, 5}, "Which game goes on?",
                                  "Enter goes on · ↑↓ choose · Esc closes");
    canvas.write(
        {area.left, area.top},
        clipped("It was played on two machines. Both games are kept as saves.", area.columns),
        desk.palette().plain());
    list.paint(canvas, {area.left, area.top + 2, area.columns, area.rows - 2}, desk.palette());
    canvas.cursor.reset();
  };
  while (true) {
    const Stroke stroke = desk.show_and_wait(painter);
    if (cancels(stroke)) return;
    const bool is_on_a_row = list.handle(stroke);
    if (stroke.key == Key::enter || (is_on_a_row && stroke.key == Key::double_click)) break;
  }
  list.chosen() == 0 ? play.confirm_preference() : play.enter({"/restore " + rival.kept_as.name});
}

}  // namespace twinlamp::frontends
