#include "twinlamp/frontends/layout/labels.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "twinlamp/frontends/layout/scenery.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// Text with a wider gap than this is two pieces, which may move apart.
constexpr int widest_gap = 5;

/// Cells that stay side by side. Until they are placed, `at` is the same as `origin`.
struct Piece {
  std::vector<PlacedCell> cells;
  /// A long stripe of colour behind text, such as a status line. It stretches with the stage.
  bool is_bar = false;
  Position wanted;  ///< Where on the stage it would best start.

  int row() const { return cells.front().origin.row; }
  int left() const { return cells.front().origin.column; }
  int right() const { return cells.back().origin.column + 1; }
  /// How far from its cells the cartridge really put it, in parts of a cell.
  double offset_x() const { return 1.0 * cells.front().cell.offset_x / cell_width; }
  double offset_y() const { return 1.0 * cells.front().cell.offset_y / cell_height; }
  int width() const {
    int total = 0;
    for (const PlacedCell& each : cells) total += columns_of(each.cell.character);
    return total;
  }
};

/// What goes on one row of the stage.
struct LabelRow {
  int wanted = 0;
  std::vector<Piece> bars;
  std::vector<Piece> texts;
};

int nearest(double value) { return static_cast<int>(std::floor(value + 0.5)); }

/// The row with a transparent space wherever there is no label.
std::vector<PlacedCell> labels_in_row(const Screen& screen, const Scenery& scenery, int row) {
  std::vector<PlacedCell> cells;
  for (Cell cell : screen.grid[row]) {
    const Position at{static_cast<int>(cells.size()), row};
    if (cell.character == 0 || cell.boxed) {
      cell = {.character = U' ', .see_through = true};
    } else {
      cell.see_through = !cell.style.reverse &&
                         (cell.see_through || scenery.is_filled_with(at, cell.style.background));
    }
    cells.push_back({at, cell, at});
  }
  return cells;
}

void find_pieces(const std::vector<PlacedCell>& cells, std::optional<Position> cursor,
                 std::vector<Piece>& pieces) {
  std::vector<bool> on_bar(cells.size());
  for (auto start = cells.begin(); start != cells.end();) {
    const auto end = std::find_if(start + 1, cells.end(), [&](const PlacedCell& next) {
      const Style& style = start->cell.style;
      return next.cell.see_through != start->cell.see_through ||
             next.cell.style.reverse != style.reverse ||
             next.cell.style.background != style.background;
    });
    if (!start->cell.see_through && 10 * (end - start) >= 7 * std::ssize(cells)) {
      pieces.push_back({{start, end}, true});
      std::fill_n(on_bar.begin() + (start - cells.begin()), end - start, true);
    }
    start = end;
  }

  std::optional<int> last;  // The column of the last cell that shows anything.
  for (int column = 0; column < std::ssize(cells); ++column) {
    const auto& [at, cell, origin] = cells[column];
    if (cell.character == U' ' && (cell.see_through || on_bar[column]) && at != cursor) continue;
    if (!last || column - *last - 1 > widest_gap) {
      pieces.emplace_back();
      last = column - 1;
    }
    std::vector<PlacedCell>& piece = pieces.back().cells;
    piece.insert(piece.end(), cells.begin() + *last + 1, cells.begin() + column + 1);
    last = column;
  }
}

bool touch(const Piece& one, const Piece& other) {
  return std::abs(one.row() - other.row()) <= 1 && one.left() < other.right() &&
         other.left() < one.right();
}

bool have_open_ground_between(const Piece& one, const Piece& other, const Scenery& scenery) {
  return scenery.is_open(
      {std::min(one.left(), other.left()), std::min(one.row(), other.row())},
      {std::max(one.right(), other.right()), std::max(one.row(), other.row()) + 1});
}

/// Calls `place` with each set of pieces that belong together, and the cells that bound it.
void for_each_block(std::vector<Piece*> pieces, const auto& belong_together, const auto& place) {
  while (!pieces.empty()) {
    std::vector<Piece*> block{pieces.back()};
    pieces.pop_back();
    Position from{block[0]->left(), block[0]->row()};
    Position to = from;
    for (std::size_t i = 0; i < block.size(); ++i) {
      const Piece& member = *block[i];
      from = {std::min(from.column, member.left()), std::min(from.row, member.row())};
      to = {std::max(to.column, member.right()), std::max(to.row, member.row() + 1)};
      std::erase_if(pieces, [&](Piece* other) {
        const bool joins = belong_together(member, *other);
        if (joins) block.push_back(other);
        return joins;
      });
    }
    place(block, from, to);
  }
}

int wanted_top(int top, int bottom, double offset, const Stage& stage) {
  const int height = bottom - top;
  if (top == 0) return 0;
  if (bottom == stage.screen.rows && top > 2 * height) return stage.size.rows - height;
  // A block keeps the place of its first line, so that a list stays still as it grows.
  return nearest((top + offset + 0.5) * stage.down() - 0.5);
}

/// A block keeps the place of whichever edge it seems to be aligned by, or of its middle.
int wanted_left(int left, int right, double offset, const Stage& stage) {
  const int width = right - left;
  const int after = stage.screen.columns - right;
  const bool is_centred = std::abs(left - after) <= 3 && left > 2;
  const bool is_caption = width <= 6 && left > 2 && after > 2;
  const double anchor = is_centred || is_caption ? width / 2.0 : 3 * after < left ? width : 0;
  return nearest((left + offset + anchor) * stage.across() - anchor);
}

void choose_places(std::vector<Piece>& pieces, const Scenery& scenery, const Stage& stage) {
  std::vector<Piece*> all;
  std::vector<Piece*> texts;
  std::vector<bool> has_bar(stage.screen.rows);
  for (Piece& piece : pieces) {
    all.push_back(&piece);
    piece.is_bar ? void(has_bar[piece.row()] = true) : texts.push_back(&piece);
  }
  // A bar that heads a text box stays with the box, whatever stands above it.
  std::vector<bool> heads_box(stage.screen.rows + 1);
  for (int row = stage.screen.rows; row-- > 0;) {
    heads_box[row] = has_bar[row] && (heads_box[row + 1] || scenery.starts_box(row + 1));
  }

  const auto share_rows = [&](const Piece& one, const Piece& other) {
    return heads_box[one.row()] == heads_box[other.row()] &&
           (touch(one, other) || have_open_ground_between(one, other, scenery));
  };
  for_each_block(all, share_rows,
                 [&](const std::vector<Piece*>& block, Position from, Position to) {
                   const bool hangs = heads_box[from.row] && from.row > 0;
                   const int shift =
                       hangs ? nearest(to.row * stage.down()) - to.row
                             : wanted_top(from.row, to.row, block[0]->offset_y(), stage) - from.row;
                   for (Piece* piece : block) {
                     const int squeezed =
                         static_cast<int>((piece->row() + piece->offset_y() + 0.5) * stage.down());
                     piece->wanted.row = stage.down() < 1 ? squeezed : piece->row() + shift;
                   }
                 });

  // The pieces of a status line go to its ends, but a table keeps its columns.
  const auto share_columns = [&](const Piece& one, const Piece& other) {
    if (has_bar[one.row()] != has_bar[other.row()]) return false;
    return touch(one, other) || (!has_bar[one.row()] && one.row() != other.row() &&
                                 have_open_ground_between(one, other, scenery));
  };
  for_each_block(
      texts, share_columns, [&](const std::vector<Piece*>& block, Position from, Position to) {
        const int shift =
            wanted_left(from.column, to.column, block[0]->offset_x(), stage) - from.column;
        for (Piece* piece : block) piece->wanted.column = piece->left() + shift;
      });
}

/// Adds the row, or if its text is too wide for the stage, as many rows as its words need.
void add_row(const LabelRow& row, int columns, std::vector<LabelRow>& rows) {
  int needed = -1;
  for (const Piece& piece : row.texts) needed += piece.width() + 1;
  if (needed <= columns) return rows.push_back(row);

  std::vector<PlacedCell> text;
  for (const Piece& piece : row.texts) {
    if (!text.empty()) {
      text.push_back(text.back());
      text.back().cell.character = U' ';
    }
    text.insert(text.end(), piece.cells.begin(), piece.cells.end());
  }
  const auto is_space = [](const PlacedCell& each) { return each.cell.character == U' '; };
  const auto both_spaces = [&](auto& one, auto& other) { return is_space(one) && is_space(other); };
  text.erase(std::unique(text.begin(), text.end(), both_spaces), text.end());
  for (auto start = text.begin(); start != text.end();) {
    auto end = start + std::min<std::ptrdiff_t>(columns, text.end() - start);
    auto after_space = end;
    while (after_space != start && !is_space(after_space[-1])) --after_space;
    if (end != text.end() && after_space != start) end = after_space;
    rows.push_back({row.wanted, row.bars, {Piece{{start, end}}}});
    start = end;
  }
}

std::vector<LabelRow> gather_rows(const std::vector<Piece>& pieces, const Stage& stage) {
  // On a shorter stage, several rows of the screen may want one row, and each must have its own.
  std::map<std::pair<int, int>, LabelRow> by_place;
  for (const Piece& piece : pieces) {
    LabelRow& row = by_place[{piece.wanted.row, stage.down() < 1 ? piece.row() : 0}];
    row.wanted = piece.wanted.row;
    (piece.is_bar ? row.bars : row.texts).push_back(piece);
  }
  std::vector<LabelRow> rows;
  for (auto& [place, row] : by_place) {
    std::ranges::stable_sort(row.texts, {}, &Piece::left);
    add_row(row, stage.size.columns, rows);
  }
  return rows;
}

/// Moves things along a line of length `room`, keeping their order, until none overlaps another.
/// Each is given as its start and its size. If they cannot all fit, the first ones are kept in
/// sight.
std::vector<int> spread(const std::vector<std::pair<int, int>>& things, int room) {
  std::vector<int> starts;
  int edge = 0;
  for (const auto& [start, size] : things) edge = starts.emplace_back(std::max(start, edge)) + size;
  edge = room;
  for (std::size_t i = things.size(); i-- > 0;) {
    edge = starts[i] = std::min(starts[i], edge - things[i].second);
  }
  if (edge < 0) {
    for (int& start : starts) start -= edge;
  }
  return starts;
}

void place_row(const LabelRow& row, int number, const Stage& stage,
               std::vector<PlacedCell>& cells) {
  for (const Piece& bar : row.bars) {
    Cell blank = bar.cells.front().cell;
    blank.character = U' ';
    const int end = nearest(bar.right() * stage.across());
    for (int column = nearest(bar.left() * stage.across()); column < end; ++column) {
      cells.push_back({{column, number}, blank, {stage.on_screen({column, 0}).column, bar.row()}});
    }
  }
  std::vector<std::pair<int, int>> wanted;
  for (const Piece& piece : row.texts) wanted.emplace_back(piece.wanted.column, piece.width() + 1);
  const std::vector<int> starts = spread(wanted, stage.size.columns + 1);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    int column = starts[i];
    for (const PlacedCell& each : row.texts[i].cells) {
      cells.push_back({{column, number}, each.cell, each.origin});
      column += columns_of(each.cell.character);
    }
  }
}

}  // namespace

Labels place_labels(const Screen& screen, std::optional<Position> cursor, const Stage& stage) {
  std::vector<Piece> pieces;
  const Scenery scenery(screen);
  for (int row = 0; row < std::ssize(screen.grid); ++row) {
    find_pieces(labels_in_row(screen, scenery, row), cursor, pieces);
  }
  choose_places(pieces, scenery, stage);
  const std::vector<LabelRow> rows = gather_rows(pieces, stage);
  std::vector<std::pair<int, int>> wanted;
  for (const LabelRow& row : rows) wanted.emplace_back(row.wanted, 1);
  const std::vector<int> numbers = spread(wanted, stage.size.rows);

  Labels labels;
  for (std::size_t i = 0; i < rows.size(); ++i) place_row(rows[i], numbers[i], stage, labels.cells);
  for (const PlacedCell& each : labels.cells) {
    if (each.origin == cursor) labels.cursor = each.at;
  }
  // If more rows have text than the stage has, the one with the cursor must be among those shown.
  const int excess = labels.cursor ? std::max(labels.cursor->row + 1 - stage.size.rows, 0) : 0;
  if (labels.cursor) labels.cursor->row -= excess;
  for (PlacedCell& each : labels.cells) each.at.row -= excess;
  std::erase_if(labels.cells, [&](const PlacedCell& each) {
    return each.at.row < 0 || each.at.row >= stage.size.rows ||
           each.at.column >= stage.size.columns;
  });
  return labels;
}

}  // namespace twinlamp::frontends
