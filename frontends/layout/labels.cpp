#include "twinlamp/frontends/layout/labels.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "twinlamp/frontends/layout/pieces.hpp"

namespace twinlamp::frontends {
namespace {

/// Pieces with more blank rows than this between them are not parts of one table.
constexpr int tallest_gap = 2;

/// What goes on one row of the stage.
struct LabelRow {
  int wanted = 0;
  std::vector<Piece> bars;
  std::vector<Piece> texts;
};

int nearest(double value) { return static_cast<int>(std::floor(value + 0.5)); }

bool touch(const Piece& one, const Piece& other) {
  return std::abs(one.row() - other.row()) <= 1 && one.left() < other.right() &&
         other.left() < one.right();
}

/// Whether the pieces are near each other, with nothing drawn between them.
bool may_share_table(const Piece& one, const Piece& other, const Scenery& scenery) {
  if (std::abs(one.row() - other.row()) - 1 > tallest_gap) return false;
  return scenery.is_open(
      {std::min(one.left(), other.left()), std::min(one.row(), other.row())},
      {std::max(one.right(), other.right()), std::max(one.row(), other.row()) + 1});
}

/// Whether it is set against the right edge or in the middle, as a score or a title is. Such a
/// piece has a place of its own to keep.
bool is_right_or_centred(const Piece& piece, int columns) {
  const int after = columns - piece.right();
  return after <= 2 || (piece.width() > 6 && std::abs(piece.left() - after) <= 2);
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
  if (bottom == stage.screen.rows && height <= 2) return stage.size.rows - height;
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
           scenery.has_stripe(one.row()) == scenery.has_stripe(other.row()) &&
           (touch(one, other) || may_share_table(one, other, scenery));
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

  // The pieces of a status line go to its ends, but a table keeps its columns, and so do the
  // headings on a bar just above it.
  const auto share_columns = [&](const Piece& one, const Piece& other) {
    if (has_bar[one.row()] == has_bar[other.row()] && touch(one, other)) return true;
    const int upper = std::min(one.row(), other.row());
    const int lower = std::max(one.row(), other.row());
    if (upper == lower || has_bar[lower] || (has_bar[upper] && lower > upper + 1)) return false;
    return !is_right_or_centred(one, stage.screen.columns) &&
           !is_right_or_centred(other, stage.screen.columns) &&
           may_share_table(one, other, scenery);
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

void place_divider(const Divider& divider, const Stage& stage, std::vector<PlacedCell>& cells) {
  const Position top = divider.top.origin;
  const int column = nearest((top.column + 0.5) * stage.across() - 0.5);
  const int end = nearest(divider.bottom() * stage.down());
  for (int row = nearest(top.row * stage.down()); row < end; ++row) {
    cells.push_back({{column, row}, divider.top.cell, top});
  }
}

}  // namespace

Labels place_labels(const Screen& screen, std::optional<Position> cursor, const Stage& stage) {
  const Scenery scenery(screen);
  std::vector<Piece> pieces = find_pieces(screen, scenery, cursor);
  const std::vector<Divider> dividers = take_dividers(pieces, stage.screen);
  choose_places(pieces, scenery, stage);
  const std::vector<LabelRow> rows = gather_rows(pieces, stage);
  std::vector<std::pair<int, int>> wanted;
  for (const LabelRow& row : rows) wanted.emplace_back(row.wanted, 1);
  const std::vector<int> numbers = spread(wanted, stage.size.rows);

  Labels labels;
  for (const Divider& divider : dividers) place_divider(divider, stage, labels.cells);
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
