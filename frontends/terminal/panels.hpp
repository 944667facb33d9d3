// Framed panels that stand over another screen until they are closed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/session/play/play.hpp"
#include "twinlamp/session/shelf/describing.hpp"

namespace twinlamp::frontends {

/// Frames a panel in the middle of the canvas, and gives the room inside: that much, or less.
Area paint_panel(Canvas& canvas, const Palette& palette, ScreenSize inside, std::string_view title,
                 std::string_view hint);

/// Escape, or Ctrl-C.
bool cancels(const Stroke& stroke);

void show_page(Desk& desk, const Painter& behind, const Page& page);
void show_help(Desk& desk, const Painter& behind);
bool confirm(Desk& desk, const Painter& behind, const std::string& question);
/// Empty if cancelled. The suggestion is what an empty line stands for.
std::optional<std::string> ask_for_path(Desk& desk, const Painter& behind,
                                        const std::string& prompt,
                                        const std::string& suggestion = "");

/// A table of which one row is chosen, by keys, wheel or pointer.
class ChoiceList {
 public:
  /// Where room is short, the `flexible` columns are clipped, and then the last are left out.
  ChoiceList(Table table, std::vector<std::size_t> flexible)
      : table_(std::move(table)), flexible_(std::move(flexible)) {}

  std::size_t size() const { return table_.size() - 1; }
  std::size_t chosen() const { return chosen_; }
  void choose(std::size_t row) { chosen_ = std::min(row, size() == 0 ? 0 : size() - 1); }

  /// False if the stroke chooses no row.
  bool handle(const Stroke& stroke);
  void paint(Canvas& canvas, Area area, const Palette& palette, bool highlighted = true);

 private:
  std::vector<int> fitted_widths(int columns) const;

  Table table_;
  std::vector<std::size_t> flexible_;
  std::size_t chosen_ = 0;
  std::size_t first_shown_ = 0;
  Area rows_shown_;
};

}  // namespace twinlamp::frontends
