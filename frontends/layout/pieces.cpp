#include "twinlamp/frontends/layout/pieces.hpp"

#include <algorithm>
#include <map>

namespace twinlamp::frontends {
namespace {

/// Text with a wider gap than this is two pieces, which may move apart.
constexpr int widest_gap = 5;

/// The row with a transparent space wherever there is no label.
std::vector<PlacedCell> labels_in_row(const Screen& screen, const Scenery& scenery, int row) {
  std::vector<PlacedCell> cells;
  for (Cell cell : screen.grid[row]) {
    const Position at{static_cast<int>(cells.size()), row};
    if (cell.character == 0 || cell.boxed) {
      // A gap in a label that stands on a picture has the label's colours.
      const bool follows_label = !cells.empty() && cells.back().cell.see_through;
      cell = {U' ', follows_label ? cells.back().cell.style : Style{}, true};
    } else {
      cell.see_through = !cell.style.reverse &&
                         (cell.see_through || scenery.is_filled_with(at, cell.style.background));
    }
    cells.push_back({at, cell, at});
  }
  return cells;
}

void cut_row(const std::vector<PlacedCell>& cells, std::optional<Position> cursor,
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

bool is_solid_blank(const Piece& piece) {
  const Cell& cell = piece.cells.front().cell;
  return piece.cells.size() == 1 && cell.character == U' ' && !cell.see_through;
}

}  // namespace

std::vector<Piece> find_pieces(const Screen& screen, const Scenery& scenery,
                               std::optional<Position> cursor) {
  std::vector<Piece> pieces;
  for (int row = 0; row < std::ssize(screen.grid); ++row) {
    cut_row(labels_in_row(screen, scenery, row), cursor, pieces);
  }
  return pieces;
}

std::vector<Divider> take_dividers(std::vector<Piece>& pieces, ScreenSize screen) {
  std::vector<Divider> dividers;
  std::map<int, std::size_t> latest;  // For each column, which of them was last begun in it.
  for (const Piece& piece : pieces) {
    if (!is_solid_blank(piece)) continue;
    const auto above = latest.find(piece.left());
    if (above == latest.end() || dividers[above->second].bottom() != piece.row()) {
      latest[piece.left()] = dividers.size();
      dividers.push_back({piece.cells.front()});
    }
    ++dividers[latest[piece.left()]].rows;
  }
  std::erase_if(dividers, [&](const Divider& each) { return 2 * each.rows <= screen.rows; });
  for (const Divider& divider : dividers) {
    const Position top = divider.top.origin;
    std::erase_if(pieces, [&](const Piece& piece) {
      return piece.left() == top.column && piece.row() >= top.row &&
             piece.row() < divider.bottom() && is_solid_blank(piece);
    });
  }
  return dividers;
}

}  // namespace twinlamp::frontends
