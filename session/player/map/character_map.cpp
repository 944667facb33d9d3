#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/map/layout.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"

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

  /// Shows a crossing where there is a line already, and otherwise covers nothing.
  void put_line(Square cell, char32_t line) {
    char32_t* place = find(cell);
    if (place == nullptr) return;
    const auto crosses = [&](char32_t one, char32_t other) {
      return (*place == one && line == other) || (*place == other && line == one);
    };
    if (crosses(U'╲', U'╱')) *place = U'╳';
    if (crosses(U'─', U'│')) *place = U'┼';
    if (*place == U' ') *place = line;
  }

  bool shows(Square cell) { return find(cell) != nullptr; }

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
    sheet.put_line(cell, glyph(glyphs, step));
    if (cell == end) return true;
  }
}

bool is_stairs(const MapLink& link) { return link.way == "up" || link.way == "down"; }

/// Draws the compass ways that run true as lines, and gives the other links.
std::vector<MapLink> draw_true_ways(Sheet& sheet, const RoomMap& map,
                                    const std::vector<Square>& squares,
                                    const std::set<Square>& taken) {
  std::vector<MapLink> others;
  std::set<std::pair<std::size_t, std::size_t>> drawn;
  for (const MapLink& link : map.links()) {
    if (runs_true(link, squares) &&
        draw_line(sheet, squares[link.from], squares[link.to], taken, lines)) {
      drawn.emplace(link.from, link.to);
    } else {
      others.push_back(link);
    }
  }
  for (const auto& [from, to] : drawn) {
    const Square step = straight_step(squares[to] - squares[from]);
    if (!drawn.contains({to, from}))
      sheet.put(doorstep(squares[to], Square{} - step), glyph(arrows, step));
  }
  return others;
}

/// Gives the links that the drawing does not make plain.
std::vector<MapLink> draw_links(Sheet& sheet, const RoomMap& map,
                                const std::vector<Square>& squares) {
  const std::set<Square> taken(squares.begin(), squares.end());
  std::vector<MapLink> unclear;
  for (const MapLink& link : draw_true_ways(sheet, map, squares, taken)) {
    const Square from = squares[link.from];
    draw_line(sheet, from, squares[link.to], taken, dotted_lines);
    if (link.way == "up") sheet.put(corner_of(from) + Square{box.x - 3, 0}, U'▲');
    if (link.way == "down") sheet.put(corner_of(from) + Square{box.x - 3, box.y - 1}, U'▼');
    if (!is_stairs(link) || from + find_direction(link.way)->step != squares[link.to])
      unclear.push_back(link);
  }
  return unclear;
}

/// Lists the links that start in view, with those from `here` first. Rooms may share a name, so
/// each that is listed gets a number, on its box too.
std::vector<std::string> list_links(Sheet& sheet, const RoomMap& map, std::vector<MapLink> links,
                                    const std::vector<Square>& squares, std::size_t here) {
  std::erase_if(links, [&](const MapLink& link) {
    return !sheet.shows(corner_of(squares[link.from]) + Square{box.x / 2, 1});
  });
  std::stable_partition(links.begin(), links.end(),
                        [here](const MapLink& link) { return link.from == here; });
  std::map<std::size_t, std::size_t> numbers;
  const auto numbered = [&](std::size_t room) {
    const std::string number =
        std::to_string(numbers.try_emplace(room, numbers.size() + 1).first->second);
    sheet.write(corner_of(squares[room]) + Square{1, 0}, to_characters(number));
    return fmt::format("{} ({})", map.rooms()[room].name, number);
  };
  std::vector<std::string> list;
  for (const MapLink& link : links) {
    const std::string from = numbered(link.from);
    list.push_back(printable(fmt::format(" {}: {} → {}", from, link.way, numbered(link.to))));
  }
  return list;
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
  const std::vector<std::string> list =
      list_links(sheet, map, draw_links(sheet, map, squares), squares, here);
  std::vector<std::string> rows = std::move(sheet).text();
  if (!list.empty() && !rows.back().empty()) rows.emplace_back();
  for (const std::string& line : list) {
    for (const std::string_view row : wrapped(line, size.columns)) rows.emplace_back(row);
  }
  return rows;
}

}  // namespace twinlamp
