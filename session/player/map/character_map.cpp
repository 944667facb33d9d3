#include <algorithm>
#include <array>

#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/map/layout.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

// In cells. Five rooms fit across 80 columns.
constexpr Square box{14, 4};
constexpr Square pitch{16, 5};
constexpr int name_columns = box.x - 2;

/// By the step's y and then its x, each counted from -1.
using Glyphs = std::array<std::u32string_view, 3>;
constexpr Glyphs lines{U"╲│╱", U"─ ─", U"╱│╲"};
constexpr Glyphs dotted_lines{U"·┊·", U"┄ ┄", U"·┊·"};
constexpr Glyphs arrows{U"↖↑↗", U"← →", U"↙↓↘"};
constexpr Glyphs single_border{U"┌─┐", U"│ │", U"└─┘"};
constexpr Glyphs double_border{U"╔═╗", U"║ ║", U"╚═╝"};

char32_t glyph(const Glyphs& glyphs, Square step) { return glyphs.at(step.y + 1).at(step.x + 1); }

/// The part of an endless sheet of cells that is in view. 0 follows a wide character.
class Sheet {
 public:
  Sheet(Square origin, Square size)
      : origin_(origin), rows_(size.y, std::u32string(size.x, U' ')) {}

  void put(Square cell, char32_t character) {
    if (char32_t* place = find(cell)) *place = character;
  }

  void put_if_blank(Square cell, char32_t character) {
    if (char32_t* place = find(cell); place != nullptr && *place == U' ') *place = character;
  }

  void write(Square cell, std::u32string_view text) {
    for (const char32_t character : text) {
      const int columns = columns_of(character);
      const Square last = cell + Square{columns - 1, 0};
      if (columns > 0 && find(cell) != nullptr && find(last) != nullptr) {
        put(last, 0);
        put(cell, character);
      }
      cell.x += columns;
    }
  }

  std::vector<std::string> text() && {
    std::vector<std::string> result;
    for (std::u32string& row : rows_) {
      std::erase(row, 0);
      result.push_back(to_utf8(row.substr(0, row.find_last_not_of(U' ') + 1)));
    }
    return result;
  }

 private:
  char32_t* find(Square cell) {
    const auto [x, y] = cell - origin_;
    const bool in_view = y >= 0 && y < std::ssize(rows_) && x >= 0 && x < std::ssize(rows_[y]);
    return in_view ? &rows_[y][x] : nullptr;
  }

  Square origin_;
  std::vector<std::u32string> rows_;
};

Square corner_of(Square square) { return {square.x * pitch.x + 1, square.y * pitch.y + 1}; }

/// The cell just outside a room's box, on the side that `step` points to.
Square doorstep(Square square, Square step) {
  const std::array across{-1, box.x / 2, box.x};
  const std::array down{-1, 1, box.y};
  return corner_of(square) + Square{across.at(step.x + 1), down.at(step.y + 1)};
}

/// Removes from the name as much as fits on one line of a box, and returns it.
std::u32string take_line(std::u32string& name, bool last) {
  std::size_t length = 0;
  for (int used = 0; length < name.size() && used + columns_of(name[length]) <= name_columns;) {
    used += columns_of(name[length++]);
  }
  if (length < name.size() && last) return name.substr(0, length - 1) + U'…';
  if (length < name.size()) length = std::min(length, name.rfind(U' ', length));
  std::u32string line = name.substr(0, length);
  name.erase(0, name.find_first_not_of(U' ', length));
  return line;
}

void draw_room(Sheet& sheet, Square square, std::string_view name, const Glyphs& border) {
  const Square corner = corner_of(square);
  const auto side = [](int at, int size) { return (at == size - 1 ? 1 : 0) - (at == 0 ? 1 : 0); };
  for (int y = 0; y < box.y; ++y) {
    for (int x = 0; x < box.x; ++x) {
      sheet.put(corner + Square{x, y}, glyph(border, {side(x, box.x), side(y, box.y)}));
    }
  }
  std::u32string rest = to_characters(printable(name));
  for (int y = 1; y < box.y - 1; ++y) {
    const std::u32string line = take_line(rest, y == box.y - 2);
    sheet.write(corner + Square{1 + (name_columns - columns_of(to_utf8(line))) / 2, y}, line);
  }
}

/// Joins two rooms if nothing lies between them: in a row or a column, or corner to corner.
bool draw_line(Sheet& sheet, Square from, Square to, const std::set<Square>& taken,
               const Glyphs& glyphs) {
  const Square step = straight_step(to - from);
  if (step == Square{} || (step.x != 0 && step.y != 0 && from + step != to)) return false;
  for (Square between = from + step; between != to; between = between + step) {
    if (taken.contains(between)) return false;
  }
  const Square end = doorstep(to, Square{} - step);
  for (Square cell = doorstep(from, step);; cell = cell + straight_step(end - cell)) {
    sheet.put_if_blank(cell, glyph(glyphs, step));
    if (cell == end) return true;
  }
}

void draw_links(Sheet& sheet, const RoomMap& map, const std::vector<Square>& squares) {
  const std::set<Square> taken(squares.begin(), squares.end());
  for (const MapLink& link : map.links()) {
    const Direction* direction = find_direction(link.way);
    if (direction == nullptr || !direction->level) continue;
    const Square from = squares[link.from];
    if (!runs_true(link, squares) || !draw_line(sheet, from, squares[link.to], taken, lines)) {
      sheet.put(doorstep(from, direction->step), glyph(arrows, direction->step));
    }
  }
  for (const MapLink& link : map.links()) {
    const Square from = squares[link.from];
    draw_line(sheet, from, squares[link.to], taken, dotted_lines);
    if (link.way == "up") sheet.put(corner_of(from) + Square{box.x - 3, 0}, U'▲');
    if (link.way == "down") sheet.put(corner_of(from) + Square{box.x - 3, box.y - 1}, U'▼');
  }
}

}  // namespace

std::vector<std::string> draw_around(const RoomMap& map, std::size_t here, ScreenSize size) {
  if (here >= map.rooms().size()) return {};
  const std::vector<Square> squares = lay_out(map);
  const Square whole = corner_of({std::ranges::max(squares, {}, &Square::x).x + 1,
                                  std::ranges::max(squares, {}, &Square::y).y + 1}) -
                       Square{1, 0};
  const Square view{std::clamp(size.columns, 0, whole.x), std::clamp(size.rows, 0, whole.y)};
  const Square middle = corner_of(squares[here]) + Square{box.x / 2, box.y / 2};
  Sheet sheet({std::clamp(middle.x - view.x / 2, 0, whole.x - view.x),
               std::clamp(middle.y - view.y / 2, 0, whole.y - view.y)},
              view);

  for (std::size_t room = 0; room < squares.size(); ++room) {
    draw_room(sheet, squares[room], map.rooms()[room].name,
              room == here ? double_border : single_border);
  }
  draw_links(sheet, map, squares);
  return std::move(sheet).text();
}

}  // namespace twinlamp
