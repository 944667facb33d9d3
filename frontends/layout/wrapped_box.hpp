// A text box's paragraphs, wrapped to the columns that the box has on the stage, and round the
// pictures that stand in them.
#pragma once

#include <cstddef>
#include <vector>

#include "twinlamp/frontends/layout/stage.hpp"

namespace twinlamp::frontends {

struct WrappedBox {
  struct Row {
    std::size_t start = 0;  ///< Its part of the box's text.
    std::size_t end = 0;
    int left = 0;  ///< The columns of the stage that it may use. Its text starts at the first.
    int right = 0;
  };

  struct Picture {
    PictureId id;
    Rectangle area;  ///< In the stage's virtual pixels, but with `y` counted from the first row.
  };

  /// The row that has the cell at that offset, or the last row.
  int row_of(std::size_t offset) const;

  std::vector<Row> rows;  ///< At least one.
  std::vector<Picture> pictures;
  int height = 0;  ///< In rows, down to the foot of the last picture if that is below the text.
};

/// Between columns `left` and `right` of the stage.
WrappedBox wrap_box(const TextBox& box, int left, int right, const Stage& stage);

}  // namespace twinlamp::frontends
