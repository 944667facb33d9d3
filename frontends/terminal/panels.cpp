#include "twinlamp/frontends/terminal/panels.hpp"

#include <algorithm>
#include <numeric>

#include "twinlamp/frontends/terminal/flow.hpp"
#include "twinlamp/session/play/meta_commands.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int frame_columns = 4;
constexpr int frame_rows = 2;
constexpr int column_gap = 2;

/// How many rows a stroke moves by, in a window of `page` rows. Empty if it is not that kind.
std::optional<int> rows_moved(const Stroke& stroke, int page) {
  constexpr int all = 1'000'000;
  const Key key = stroke.key;
  if (key == Key::up || key == keys::wheel_up || key == control('p')) return -1;
  if (key == Key::down || key == keys::wheel_down || key == control('n')) return 1;
  if (key == keys::page_up || key == keys::page_down) return key == keys::page_up ? -page : page;
  if (key == keys::home || key == keys::end) return key == keys::home ? -all : all;
  return std::nullopt;
}

std::vector<std::string_view> rows_of(const Page& page, int columns) {
  std::vector<std::string_view> rows;
  for (const std::string& line : page.lines) {
    for (const std::string_view row :
         page.drawing ? std::vector<std::string_view>{line} : wrapped(line, columns)) {
      rows.push_back(row);
    }
  }
  return rows;
}

/// Gives how many rows the page has beyond those that fit, and how many fit.
std::pair<int, int> paint_page(Canvas& canvas, const Palette& palette, const Page& page,
                               int skipped, std::string hint) {
  const std::vector<std::string_view> rows = rows_of(page, canvas.columns() - frame_columns);
  const auto count = static_cast<int>(rows.size());
  const int hidden = std::max(0, count + frame_rows - canvas.rows());
  if (hidden > 0) hint = (skipped < hidden ? "↓ more · " : "↑ more · ") + hint;
  int widest = std::max(columns_of(hint), columns_of(page.title)) + 2;
  for (const std::string_view row : rows) widest = std::max(widest, columns_of(row));
  const Area area = paint_panel(canvas, palette, {widest, count}, page.title, hint);
  for (int i = 0; i < area.rows; ++i) {
    canvas.write({area.left, area.top + i},
                 clipped(rows[std::min(skipped, hidden) + i], area.columns), palette.plain());
  }
  return {hidden, area.rows};
}

}  // namespace

Area paint_panel(Canvas& canvas, const Palette& palette, ScreenSize inside, std::string_view title,
                 std::string_view hint) {
  const int columns = std::min(inside.columns + frame_columns, canvas.columns());
  const int rows = std::min(inside.rows + frame_rows, canvas.rows());
  const Area outer{(canvas.columns() - columns) / 2, (canvas.rows() - rows) / 2, columns, rows};
  canvas.dim();
  // Stray letters of what is behind would read as part of the frame.
  const int margin = outer.left < 12 ? outer.left + 1 : 2;
  canvas.fill({outer.left - margin, outer.top, columns + 2 * margin, rows}, palette.plain());
  canvas.frame(outer, palette.plain(), title, hint);
  canvas.cursor.reset();
  return {outer.left + frame_columns / 2, outer.top + 1, columns - frame_columns,
          rows - frame_rows};
}

bool cancels(const Stroke& stroke) {
  return stroke.key == Key::escape || stroke.key == control('c');
}

void show_page(Desk& desk, const Painter& behind, const Page& page) {
  int skipped = 0;
  int hidden = 0;
  int shown = 1;
  while (true) {
    const Stroke stroke = desk.show_and_wait([&](Canvas& canvas) {
      behind(canvas);
      std::tie(hidden, shown) = paint_page(canvas, desk.palette(), page, skipped, "Esc closes");
    });
    const bool reads_on = stroke.is(U' ') && skipped < hidden;
    if (const auto rows = reads_on ? shown : rows_moved(stroke, shown)) {
      skipped = std::clamp(skipped + *rows, 0, hidden);
    } else if (stroke.is_key()) {
      return;
    }
  }
}

void show_help(Desk& desk, const Painter& behind) {
  Page page{"Help", lines_of({
                        {"F1  Ctrl-G", "this page", "PgUp PgDn, wheel", "scroll back"},
                        {"F2  Ctrl-S", "named saves", "Up Down, Ctrl-R", "earlier commands"},
                        {"F3  Ctrl-O", "eject to the menu", "Tab", "complete, or accept"},
                        {"F4  Ctrl-X", "flip cartridges", "Ctrl-A E B F", "move in the line"},
                        {"F5  Ctrl-_", "undo", "Ctrl-U K W Y", "cut and paste"},
                        {"F10 Ctrl-Q", "quit", "Ctrl-C", "stop a looping story"},
                    })};
  page.lines.emplace_back();
  for (std::string& line : lines_of(describe_meta_commands()))
    page.lines.push_back(std::move(line));
  page.lines.insert(page.lines.end(),
                    {"", "The game is saved after every input, and resumes where you left it.",
                     "Where a story waits for one key, / starts a command and // sends a slash.",
                     "/theme typewriter turns the typewriter effect on or off."});
  show_page(desk, behind, page);
}

bool confirm(Desk& desk, const Painter& behind, const std::string& question) {
  while (true) {
    const Stroke stroke = desk.show_and_wait([&](Canvas& canvas) {
      behind(canvas);
      paint_page(canvas, desk.palette(), {"", {"", question + " (y/n)", ""}}, 0, "");
    });
    if (stroke.is(U'y') || stroke.is(U'Y')) return true;
    if (stroke.is(U'n') || stroke.is(U'N') || cancels(stroke)) return false;
  }
}

std::optional<std::string> ask_for_path(Desk& desk, const Painter& behind,
                                        const std::string& prompt, const std::string& suggestion) {
  LineEditor editor(complete_path);
  while (true) {
    const Stroke stroke = desk.show_and_wait([&](Canvas& canvas) {
      behind(canvas);
      const Palette& palette = desk.palette();
      const Area area =
          paint_panel(canvas, palette, {72, 2}, prompt, "Tab completes · Esc cancels");
      const std::string below =
          editor.empty() && !suggestion.empty() ? "Enter for " + suggestion : editor.hint();
      canvas.write({area.left, area.top + 1}, clipped(below, area.columns), palette.quiet());
      editor.paint(canvas, {area.left, area.top}, area.columns, palette.heading());
    });
    if (stroke.key == Key::enter) return editor.take();
    if (cancels(stroke)) return std::nullopt;
    editor.handle(stroke);
  }
}

bool ChoiceList::handle(const Stroke& stroke) {
  if (size() == 0) return false;
  if (stroke.is_click() && rows_shown_.holds(stroke.pointer)) {
    choose(first_shown_ + stroke.pointer.row - rows_shown_.top);
    return true;
  }
  const std::optional<int> rows = rows_moved(stroke, rows_shown_.rows);
  if (rows) choose(std::max(0, static_cast<int>(chosen_) + *rows));
  return rows.has_value();
}

std::vector<int> ChoiceList::fitted_widths(int columns) const {
  constexpr int narrowest = 10;
  std::vector<int> widths = column_widths(table_);
  const auto width_of = [&](std::size_t column) {
    return column < widths.size() ? widths[column] : 0;
  };
  while (std::reduce(widths.begin(), widths.end()) + column_gap * (std::ssize(widths) - 1) >
         columns) {
    const std::size_t widest = std::ranges::max(flexible_, {}, width_of);
    if (widths[widest] > narrowest) {
      --widths[widest];
    } else {
      widths.pop_back();
    }
  }
  return widths;
}

void ChoiceList::paint(Canvas& canvas, Area area, const Palette& palette, bool highlighted) {
  const std::vector<int> widths = fitted_widths(area.columns);
  const auto paint_row = [&](int row, const std::vector<std::string>& cells, const Look& look) {
    canvas.fill({area.left - 1, row, area.columns + 2, 1}, look);
    int left = area.left;
    for (std::size_t i = 0; i < widths.size(); left += widths[i++] + column_gap) {
      canvas.write({left, row}, clipped(cells[i], widths[i]), look);
    }
  };
  paint_row(area.top, table_.front(), palette.quiet());
  const std::size_t shown = std::min<std::size_t>(size(), std::max(1, area.rows - 1));
  first_shown_ =
      std::min({std::max(first_shown_ + shown, chosen_ + 1) - shown, chosen_, size() - shown});
  rows_shown_ = {area.left, area.top + 1, area.columns, static_cast<int>(shown)};
  for (int i = 0; i < rows_shown_.rows; ++i) {
    const std::size_t row = first_shown_ + i;
    paint_row(rows_shown_.top + i, table_[row + 1],
              row == chosen_ && highlighted ? palette.selected() : palette.plain());
  }
  const int edge = area.left + area.columns;
  if (first_shown_ > 0) canvas.put({edge, rows_shown_.top}, U'↑', palette.heading());
  if (first_shown_ + shown < size())
    canvas.put({edge, area.top + rows_shown_.rows}, U'↓', palette.heading());
}

}  // namespace twinlamp::frontends
