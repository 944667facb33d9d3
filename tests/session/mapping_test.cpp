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
    CHECK(rows.size() == 12);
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

TEST_CASE("a graph has one edge for both senses, and a game's text stays text in it") {
  const std::string graph =
      to_graphviz(walk({"\"];\\N&lt;\x1b", "n", "B", "s", "\"];\\N&lt;\x1b", "pray", "C"}), "T");
  CHECK_THAT(graph, Contains(R"(r0 [label="\"];\\N&amp;lt; ")"));
  CHECK_THAT(graph, Contains("r0 -> r1 [dir=none];") && !Contains("r1 -> r0"));
  CHECK_THAT(graph, Contains(R"(r0 -> r2 [dir=forward, taillabel="pray")"));
}

}  // namespace twinlamp
