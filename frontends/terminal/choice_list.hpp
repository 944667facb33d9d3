// A table of which one row is chosen, by keys, wheel or pointer.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/frontends/terminal/keys.hpp"
#include "twinlamp/frontends/terminal/palette.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"

namespace twinlamp::frontends {

/// How many rows a stroke moves by, in a window of `page` rows. Empty if it is not that kind.
std::optional<int> rows_moved(const Stroke& stroke, int page);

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
