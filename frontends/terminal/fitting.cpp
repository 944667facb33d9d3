#include "twinlamp/frontends/terminal/fitting.hpp"

#include <algorithm>
#include <cmath>

namespace twinlamp::frontends {

Axis::Axis(const std::vector<bool>& has_text, int room, int keep) {
  const auto lines = static_cast<int>(has_text.size());
  if (lines <= room) return;
  const auto with_text = static_cast<int>(std::ranges::count(has_text, true));
  const double share = with_text < room ? 1.0 * (room - with_text) / (lines - with_text) : 0;
  edges_ = {0};
  for (int line = 0, squeezed = 0; line < lines;) {
    const auto run_end = std::find(has_text.begin() + line, has_text.end(), true);
    const int run = static_cast<int>(run_end - has_text.begin()) - line;
    // A run without text gets a whole number of cells, so that the text after it falls on one.
    const double size =
        run == 0 ? 1 : std::round((squeezed + run) * share) - std::round(squeezed * share);
    const double start = edges_.back();
    const int count = std::max(run, 1);
    for (int i = 1; i <= count; ++i) edges_.push_back(start + size * i / count);
    squeezed += run;
    line += count;
  }
  const double beyond = std::max(0.0, edges_[std::clamp(keep + 1, 0, lines)] - room);
  for (double& edge : edges_) edge -= std::ceil(beyond);
}

double Axis::to_window(double place) const {
  if (edges_.empty()) return place;
  const double line = std::clamp(std::floor(place), 0.0, static_cast<double>(edges_.size() - 2));
  const auto index = static_cast<std::size_t>(line);
  return std::lerp(edges_[index], edges_[index + 1], place - line);
}

int Axis::to_window(int line) const { return static_cast<int>(std::floor(to_window(line + 0.5))); }

int Axis::to_story(int line) const {
  if (edges_.empty()) return line;
  return static_cast<int>(std::upper_bound(edges_.begin() + 1, edges_.end() - 1, line + 0.5) -
                          edges_.begin()) -
         1;
}

Fitting::Fitting(const Screen& screen, ScreenSize window) {
  if (screen.grid.empty()) return;
  std::vector<bool> rows(screen.grid.size());
  std::vector<bool> columns(screen.grid.front().size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<Cell>& cells = screen.grid[row];
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (cells[column].character <= U' ') continue;
      rows[row] = columns[column] = true;
      if (column + 1 < columns.size()) columns[column + 1] = true;  // The space after a word.
    }
  }
  const Position cursor = screen.cursor.value_or(Position{});
  across = Axis(columns, window.columns, 0);
  if (!screen.whole) return;
  rows[cursor.row] = true;
  down = Axis(rows, window.rows, cursor.row);
}

}  // namespace twinlamp::frontends
