#include "twinlamp/frontends/layout/wrapped_box.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// With fewer columns than this beside a picture, the text goes below it.
constexpr int narrowest_column = 10;
/// More spaces than this at the start of a line give it a place, and are no mere indent.
constexpr int longest_indent = 8;

int rows_to_foot(const WrappedBox::Picture& picture) {
  return (picture.area.y + picture.area.height + cell_height - 1) / cell_height;
}

class BoxWrapper {
 public:
  BoxWrapper(const TextBox& box, int left, int right, const Stage& stage)
      : box_(box), text_(box.text), left_(left), right_(right), stage_(stage) {}

  WrappedBox wrap() && {
    for (std::size_t start = 0; start <= text_.size();) {
      std::size_t end = start;
      while (end < text_.size() && text_[end].character != U'\n') ++end;
      wrap_paragraph(start, end);
      start = end + 1;
    }
    wrapped_.height = std::max(row_count(), foot_);
    return std::move(wrapped_);
  }

 private:
  int row_count() const { return static_cast<int>(wrapped_.rows.size()); }
  bool is_space(std::size_t offset) const { return text_[offset].character == U' '; }

  void skip_to_row(int number, std::size_t offset) {
    while (row_count() < number) wrapped_.rows.push_back({offset, offset, left_, right_});
  }

  /// Those that belong at or before the offset. Each starts below the one before.
  void place_pictures(std::size_t offset) {
    for (; next_picture_ < box_.pictures.size(); ++next_picture_) {
      const PictureInText& picture = box_.pictures[next_picture_];
      if (picture.offset > offset) return;
      skip_to_row(foot_, offset);
      Rectangle area = stage_.scaled({picture.x, 0, picture.width, picture.height});
      // It is made a little smaller rather than take another row for a sliver.
      if (const int sliver = area.height % cell_height;
          3 * sliver < cell_height && 10 * sliver < area.height) {
        area.width -= area.width * sliver / area.height;
        area.height -= sliver;
      }
      area.y = row_count() * cell_height;
      wrapped_.pictures.push_back({picture.id, area});
      foot_ = rows_to_foot(wrapped_.pictures.back());
    }
  }

  /// The next row, with the columns that the latest picture leaves it.
  WrappedBox::Row open_row(std::size_t start, bool has_text) {
    WrappedBox::Row row{start, start, left_, right_};
    if (row_count() >= foot_ || !has_text) return row;
    const WrappedBox::Picture& picture = wrapped_.pictures.back();
    constexpr int gap = cell_width / 2;
    const int before = std::min((picture.area.x - gap) / cell_width, right_);
    const int after = (picture.area.x + picture.area.width + gap + cell_width - 1) / cell_width;
    WrappedBox::Row beside = row;
    (before - left_ > right_ - after) ? beside.right = before
                                      : beside.left = std::max(after, left_);
    // Where there is room, text moves up beside the picture, but not from after a blank line.
    const PictureInText& original = box_.pictures[next_picture_ - 1];
    const bool follows_blank =
        start > 1 && text_[start - 1].character == U'\n' && text_[start - 2].character == U'\n';
    const bool belongs_below = original.text_beside == 0 ||
                               (follows_blank && start >= original.offset + original.text_beside);
    if (!belongs_below && beside.right - beside.left >= narrowest_column) return beside;
    skip_to_row(foot_, start);
    return row;
  }

  /// A line that the cartridge centred with spaces is centred again, and one that it put at some
  /// other place has that place scaled.
  void replace_indent(WrappedBox::Row& row, std::size_t end) const {
    std::size_t first = row.start;
    while (first < end && is_space(first) && !text_[first].style.reverse) ++first;
    const auto indent = static_cast<int>(first - row.start);
    const auto length = static_cast<int>(end - first);
    const int spare = row.right - row.left - length;
    const bool centred =
        indent > 3 && std::abs(box_.area.width / cell_width - 2 * indent - length) <= 2;
    if (indent <= longest_indent && !centred) return;
    const int scaled = static_cast<int>(std::lround(indent * stage_.across()));
    row.start = first;
    row.left += std::max(centred ? spare / 2 : std::min(scaled, spare - 1), 0);
  }

  /// Where the row's text ends: after the last word that fits, or within a word that never could.
  std::size_t end_of_row(const WrappedBox::Row& row, std::size_t end) const {
    std::size_t next = row.start;
    for (int column = row.left; next < end; ++next) {
      column += columns_of(text_[next].character);
      if (column > row.right) break;
    }
    if (next == end) return end;
    for (std::size_t space = next; space > row.start; --space) {
      if (is_space(space)) return space;
    }
    return std::max(next, row.start + 1);
  }

  void wrap_paragraph(std::size_t start, std::size_t end) {
    std::size_t next = start;
    do {
      place_pictures(next);
      WrappedBox::Row row = open_row(next, start < end || box_.cursor == start);
      if (next == start) replace_indent(row, end);
      next = row.end = end_of_row(row, end);
      wrapped_.rows.push_back(row);
      while (next < end && is_space(next)) ++next;
    } while (next < end);
    if (end == text_.size()) place_pictures(end);
  }

  const TextBox& box_;
  const std::vector<Cell>& text_;
  int left_;
  int right_;
  const Stage& stage_;
  WrappedBox wrapped_;
  std::size_t next_picture_ = 0;
  int foot_ = 0;  ///< The first row below the latest picture.
};

}  // namespace

int WrappedBox::row_of(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(rows, offset, {}, &Row::start);
  return std::max(static_cast<int>(after - rows.begin()) - 1, 0);
}

WrappedBox wrap_box(const TextBox& box, int left, int right, const Stage& stage) {
  return BoxWrapper(box, left, right, stage).wrap();
}

}  // namespace twinlamp::frontends
