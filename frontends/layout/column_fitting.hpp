// Fitting a story's upper window into a narrower window, until the story draws it again. Columns
// that hold text keep their width, and the blank ones between them are squeezed.
#pragma once

#include <vector>

#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

class ColumnFitting {
 public:
  ColumnFitting() = default;
  ColumnFitting(const Screen& screen, int room);

  /// Where a column of the story's starts in the window.
  int to_window(int column) const;
  /// The story's column that shows in this column of the window.
  int to_story(int column) const;

 private:
  std::vector<int>
      starts_;  ///< For each of the story's columns. Empty if they all fit as they are.
};

}  // namespace twinlamp::frontends
