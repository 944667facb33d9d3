#include "twinlamp/frontends/terminal/click_menus.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// A framed list beside a cell. A long one has several columns, and shows those that fit.
class Popup {
 public:
  Popup(std::string title, const std::vector<Choice>& lines, Position beside)
      : title_(std::move(title)), lines_(lines), beside_(beside) {}

  /// Gives the line that was chosen, or the stroke that closed it.
  std::variant<std::size_t, Stroke> run(Desk& desk, const Painter& behind) {
    const Painter painter = [&](Canvas& canvas) {
      behind(canvas);
      paint(canvas, desk.palette());
    };
    while (true) {
      const Stroke stroke = desk.show_and_wait(painter);
      if (stroke.is_click() && inside_.holds(stroke.pointer)) {
        const int line = first_ + (stroke.pointer.column - inside_.left) / width_ * inside_.rows +
                         stroke.pointer.row - inside_.top;
        if (line < count()) return static_cast<std::size_t>(line);
      } else if (stroke.key == Key::enter) {
        return static_cast<std::size_t>(chosen_);
      } else if (stroke.key == Key::left || stroke.key == Key::right) {
        move_by(stroke.key == Key::left ? -inside_.rows : inside_.rows);
      } else if (const auto rows =
                     stroke.is_text() ? std::nullopt : rows_moved(stroke, inside_.rows)) {
        move_by(*rows);
      } else if (stroke.is_key() && stroke.key != Key::double_click) {
        return stroke;
      }
    }
  }

 private:
  int count() const { return static_cast<int>(lines_.size()); }
  void move_by(int lines) {
    chosen_ = std::clamp(chosen_ + std::clamp(lines, -count(), count()), 0, count() - 1);
  }

  void lay_out(ScreenSize window) {
    constexpr int usual_rows = 12;
    int longest = 0;
    for (const Choice& line : lines_) longest = std::max(longest, columns_of(line.label));
    width_ = std::min(longest + 2, window.columns - 2);
    const auto divided = [](int whole, int parts) { return (whole + parts - 1) / parts; };
    const int columns = std::min(divided(count(), usual_rows), (window.columns - 2) / width_);
    const int rows = std::min(divided(count(), columns), window.rows - 2);
    if (columns == 1)
      width_ = std::min(std::max(width_, columns_of(title_) + 2), window.columns - 2);
    first_ = chosen_ - chosen_ % (rows * columns);
    const bool fits_below = beside_.row + rows + 3 <= window.rows;
    inside_ = {std::clamp(beside_.column - 1, 1, window.columns - 1 - columns * width_),
               std::max(1, fits_below ? beside_.row + 2 : beside_.row - rows - 1), columns * width_,
               rows};
  }

  void paint(Canvas& canvas, const Palette& palette) {
    lay_out({canvas.columns(), canvas.rows()});
    const int shown = std::min(count() - first_, inside_.rows * (inside_.columns / width_));
    canvas.cursor.reset();
    canvas.frame({inside_.left - 1, inside_.top - 1, inside_.columns + 2, inside_.rows + 2},
                 palette.plain(), title_, shown < count() ? "↑↓" : "");
    for (int i = 0; i < shown; ++i) {
      const Area cell{inside_.left + i / inside_.rows * width_, inside_.top + i % inside_.rows,
                      width_, 1};
      const Look look = first_ + i == chosen_ ? palette.selected() : palette.plain();
      canvas.fill(cell, look);
      canvas.write({cell.left + 1, cell.top}, clipped(lines_[first_ + i].label, width_ - 2), look);
    }
  }

  std::string title_;
  const std::vector<Choice>& lines_;
  Position beside_;
  Area inside_;
  int width_ = 1;  ///< Of one column.
  int first_ = 0;
  int chosen_ = 0;
};

class ClickMenus {
 public:
  ClickMenus(Desk& desk, const Painter& behind, const Play& play, const Clickables& offered,
             Position at)
      : desk_(desk), behind_(behind), play_(play), offered_(offered), at_(at) {}

  ClickOutcome for_thing(int number) {
    const auto thing = std::ranges::find(offered_.things, number, &ClickableThing::number);
    return choose(thing == offered_.things.end() ? "" : thing->name, play_.verbs_for(number));
  }

  ClickOutcome for_everything() {
    std::vector<Choice> lines;
    for (const auto* group : {&offered_.answers, &offered_.exits, &offered_.commands})
      lines.insert(lines.end(), group->begin(), group->end());
    if (!offered_.commands.empty()) lines.push_back({"undo", "/undo"});
    lines.push_back(
        {"game…",
         "",
         false,
         {{"save", "/save"}, {"restore", "/restore"}, {"eject", "/eject"}, {"quit", "/quit"}}});
    const std::size_t first_thing = lines.size();
    for (const ClickableThing& thing : offered_.things) lines.push_back({thing.name + "…"});
    const auto picked = Popup("", lines, at_).run(desk_, behind_);
    const auto* line = std::get_if<std::size_t>(&picked);
    if (line == nullptr) return std::get<Stroke>(picked);
    return *line < first_thing ? follow(lines[*line])
                               : for_thing(offered_.things[*line - first_thing].number);
  }

 private:
  ClickOutcome choose(const std::string& title, const std::vector<Choice>& lines) {
    if (lines.empty()) return Stroke{};
    const auto picked = Popup(title, lines, at_).run(desk_, behind_);
    const auto* line = std::get_if<std::size_t>(&picked);
    return line != nullptr ? follow(lines[*line]) : std::get<Stroke>(picked);
  }

  ClickOutcome follow(const Choice& choice) {
    return choice.choices.empty() ? choice : choose(choice.label, choice.choices);
  }

  Desk& desk_;
  const Painter& behind_;
  const Play& play_;
  const Clickables& offered_;
  Position at_;
};

}  // namespace

ClickOutcome follow_click(Desk& desk, const Painter& behind, const Play& play,
                          const Hotspots& hotspots, Position at) {
  ClickMenus menus(desk, behind, play, hotspots.offered, at);
  const Hotspot* spot = hotspots.at(at);
  if (spot == nullptr) return menus.for_everything();
  return spot->thing != 0 ? menus.for_thing(spot->thing) : Choice{.command = spot->command};
}

}  // namespace twinlamp::frontends
