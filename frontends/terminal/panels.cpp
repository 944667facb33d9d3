#include "twinlamp/frontends/terminal/panels.hpp"

#include <algorithm>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int frame_columns = 4;
constexpr int frame_rows = 2;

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

std::optional<std::string> ask_for_line(Desk& desk, const Painter& behind, LineEditor& editor,
                                        std::string_view prompt, std::string_view hint,
                                        const std::function<std::string()>& below) {
  while (true) {
    const Stroke stroke = desk.show_and_wait([&](Canvas& canvas) {
      behind(canvas);
      const Palette& palette = desk.palette();
      const Area area = paint_panel(canvas, palette, {72, 2}, prompt, hint);
      canvas.write({area.left, area.top + 1}, clipped(below(), area.columns), palette.quiet());
      editor.paint(canvas, {area.left, area.top}, area.columns, palette.heading());
    });
    if (stroke.key == Key::enter) return editor.take();
    if (cancels(stroke)) return std::nullopt;
    editor.handle(stroke);
  }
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
                        {"F6  Ctrl-V", "mute or unmute", "Ctrl-C", "stop a looping story"},
                        {"F7  Ctrl-F", "find in the text", "Ctrl-Z", "suspend"},
                        {"F8  Ctrl-]", "options", "F10 Ctrl-Q", "quit"},
                    })};
  page.lines.emplace_back();
  for (std::string& line : lines_of(describe_meta_commands()))
    page.lines.push_back(std::move(line));
  page.lines.insert(page.lines.end(),
                    {"", "The game is saved after every input, and resumes where you left it.",
                     "Where a story takes a function key for itself, use the control key.",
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
  return ask_for_line(desk, behind, editor, prompt, "Tab completes · Esc cancels", [&] {
    return editor.empty() && !suggestion.empty() ? "Enter for " + suggestion : editor.hint();
  });
}

std::optional<std::string> ask_for_text(Desk& desk, const Painter& behind,
                                        const std::string& prompt, const std::string& text,
                                        const std::string& advice) {
  LineEditor editor;
  editor.set(text);
  return ask_for_line(desk, behind, editor, prompt, "Esc cancels", [&] { return advice; });
}

}  // namespace twinlamp::frontends
