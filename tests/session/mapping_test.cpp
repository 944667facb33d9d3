#include <algorithm>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/map/layout.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Catch::Contains;

/// Takes rooms and the commands between them, in turn.
RoomMap walk(const std::vector<std::string>& steps) {
  RoomMap map;
  for (std::size_t at = 0; at + 2 < steps.size(); at += 2) {
    map.note_move({steps[at]}, steps[at + 1], {steps[at + 2]});
  }
  return map;
}

RoomMap tangle(std::uint32_t seed, int rooms) {
  Dice dice(seed);
  RoomMap map;
  for (int link = 0; link < rooms; ++link) {
    map.note_move({fmt::format("{}", dice.draw(rooms))}, directions.at(dice.draw(12) - 1).name,
                  {fmt::format("部屋の名前は{}番です", dice.draw(rooms))});
    map.note_move(MapRoom(map.rooms().back()), directions.at(dice.draw(12) - 1).name,
                  {fmt::format("{}", dice.draw(rooms))});
  }
  return map;
}

}  // namespace

TEST_CASE("a map knows a direction however it was typed, and keeps other commands as they are") {
  const RoomMap map = walk({"A", "N", "B", " go  South ", "A", "north", "B", "Climb tree", "C"});
  CHECK(map.links() == std::set<MapLink>{{0, 1, "north"}, {1, 0, "south"}, {1, 2, "climb tree"}});
}

TEST_CASE("staying put, undoing and coming from nowhere make no way on a map") {
  const RoomMap map = walk({"", "north", "A", "west", "A", "undo", "B", "east", ""});
  CHECK(map.rooms().size() == 2);
  CHECK(map.links().empty());
}

TEST_CASE("rooms of one name are apart on a map if their ids differ") {
  RoomMap map;
  map.note_move({"Maze", "1"}, "east", {"Maze", "2"});
  CHECK(map.find({"Maze", "2"}) == 1);
  CHECK_THROWS_AS(map.add_link({0, 2, "up"}), BadInput);
}

TEST_CASE("compass ways are laid out true, and stairs take a square that is left") {
  const RoomMap map =
      walk({"Hall", "up", "Attic", "down", "Hall", "n", "Study", "se", "Yard", "w", "Hall"});
  const std::vector<Square> squares = lay_out(map);
  CHECK(squares[2] - squares[0] == Square{0, -1});
  CHECK(squares[3] - squares[0] == Square{1, 0});
  CHECK(squares[1] - squares[0] == Square{-1, -1});
}

TEST_CASE("however tangled a map is, each room has its own square and the drawing fits") {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    const RoomMap map = tangle(seed, 40);
    const std::vector<Square> squares = lay_out(map);
    CHECK(std::set(squares.begin(), squares.end()).size() == map.rooms().size());

    std::string all;
    const std::vector<std::string> rows = draw_around(map, seed, {41, 12});
    REQUIRE(rows.size() >= 12);
    const auto is_listed = [](const std::string& row) { return row.find(" (1): ") != row.npos; };
    CHECK(std::ranges::find_if(rows, is_listed) - rows.begin() <= 13);
    for (const std::string& row : rows) {
      CHECK(columns_of(row) <= 41);
      all += row;
    }
    CHECK_THAT(all, Contains("╔") && Contains("╝"));
  }
}

TEST_CASE("a map in characters marks the player's room, the stairs and the ways") {
  const RoomMap map = walk({"Hall", "east", "The Very Long Gallery of Ancestors", "west", "Hall",
                            "down", "Cellar", "up", "Hall"});
  CHECK(draw_around(map, 2, {80, 24}) == std::vector<std::string>{
                                             "",
                                             " ┌────────────┐  ┌────────────┐",
                                             " │    Hall    │──│  The Very  │",
                                             " │            │  │Long Galler…│",
                                             " └──────────▼─┘  └────────────┘",
                                             "        ┊",
                                             " ╔══════════▲═╗",
                                             " ║   Cellar   ║",
                                             " ║            ║",
                                             " ╚════════════╝",
                                             "",
                                         });
}

TEST_CASE("a way that no line can show is listed, and no mark points at the wrong room") {
  // West from the Yard leads not back to the Hall but to a second Yard.
  RoomMap map;
  const MapRoom hall{"Hall", "1"};
  const MapRoom yard{"Yard", "2"};
  const MapRoom other_yard{"Yard", "3"};
  map.note_move(hall, "east", yard);
  map.note_move(yard, "east", other_yard);
  map.note_move(other_yard, "west", yard);
  map.note_move(yard, "west", other_yard);
  map.note_move(other_yard, "pray", hall);
  CHECK(draw_around(map, 2, {80, 24}) == std::vector<std::string>{
                                             "",
                                             " ┌2───────────┐  ┌3───────────┐  ╔1═══════════╗",
                                             " │    Hall    │─→│    Yard    │──║    Yard    ║",
                                             " │            │  │            │  ║            ║",
                                             " └────────────┘  └────────────┘  ╚════════════╝",
                                             "",
                                             " Yard (1): pray → Hall (2)",
                                             " Yard (3): west → Yard (1)",
                                         });
}

TEST_CASE("diagonal ways that cross are both drawn") {
  const RoomMap map = walk({"A", "e", "B", "w", "A", "s", "C", "n", "A", "se", "D", "nw", "A", "e",
                            "B", "sw", "C", "ne", "B"});
  CHECK(draw_around(map, 0, {80, 24}).at(5).ends_with("╳╳"));
}

TEST_CASE("a room keeps its place on a map when it is lit, and its name when it is dark again") {
  RoomMap map;
  map.note_move({"Hall", "1"}, "down", {"Darkness", "2"});
  map.note_move({"Darkness", "2"}, "light lamp", {"Cellar", "2"});
  map.note_move({"Cellar", "2"}, "drop lamp in well", {"Darkness", "2"});
  map.note_move({"Darkness", "2"}, "east", {"Darkness", "3"});
  CHECK(map.rooms() == std::vector<MapRoom>{{"Hall", "1"}, {"Cellar", "2"}, {"Darkness", "3"}});
  CHECK(map.links() == std::set<MapLink>{{0, 1, "down"}, {1, 2, "east"}});
}

TEST_CASE("a graph has one edge for both senses, and a game's text stays text in it") {
  const std::string graph =
      to_graphviz(walk({"\"];\\N&lt;\x1b", "n", "B", "s", "\"];\\N&lt;\x1b", "pray", "C"}), "T");
  CHECK_THAT(graph, Contains(R"(r0 [label="\"];\\N&amp;lt; ")"));
  CHECK_THAT(graph, Contains("r0 -> r1 [dir=none];") && !Contains("r1 -> r0"));
  CHECK_THAT(graph, Contains(R"(r0 -> r2 [dir=forward, taillabel="pray")"));
}

}  // namespace twinlamp
