// Fitting a whole screen to stages of other sizes.
#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "twinlamp/frontends/layout/fitted_screen.hpp"
#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp::frontends {
namespace {

using Rows = std::vector<std::string>;

Screen screen_of(const Rows& rows, ScreenSize size) {
  Screen screen{.whole = true};
  screen.grid.assign(size.rows, std::vector<Cell>(size.columns));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t i = 0; i < rows[row].size(); ++i) screen.grid[row][i].character = rows[row][i];
  }
  return screen;
}

/// Without the blanks at the end of each row, or the blank rows at the end.
Rows rows_of(const FittedScreen& fitted) {
  Rows rows(fitted.stage.size.rows, std::string(fitted.stage.size.columns, ' '));
  for (const auto& [at, cell, origin] : fitted.cells) {
    rows.at(at.row).at(at.column) = static_cast<char>(cell.character);
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

Rows fitted_to(const Rows& rows, ScreenSize size, ScreenSize window) {
  return rows_of(fit_screen(screen_of(rows, size), Stage::filling(size, window)));
}

TEST_CASE("a stage keeps its pictures in proportion, unless that would cost text its room") {
  const auto stage_in = [](ScreenSize window) {
    const Stage stage = Stage::in_proportion({80, 25}, window, {8, 16});
    return std::vector{stage.size.columns, stage.size.rows, stage.corner.column, stage.corner.row};
  };
  CHECK(stage_in({200, 50}) == std::vector{160, 50, 20, 0});
  CHECK(stage_in({160, 60}) == std::vector{160, 50, 0, 5});
  CHECK(stage_in({80, 23}) == std::vector{80, 23, 0, 0});
}

TEST_CASE(
    "labels keep their edges and their blocks on a larger stage, and their words on a smaller") {
  const Rows rows{"Cellar            Score: 5", "", "", "", "  1. Go down", "  2. Go up"};
  CHECK(fitted_to(rows, {26, 8}, {26, 8}) == rows);
  CHECK(fitted_to(rows, {26, 8}, {52, 16}) ==
        Rows{"Cellar                                      Score: 5", "", "", "", "", "", "", "", "",
             "    1. Go down", "    2. Go up"});
  CHECK(fitted_to(rows, {26, 8}, {13, 4}) ==
        Rows{"Cellar", "Score: 5", " 1. Go down", " 2. Go up"});
}

TEST_CASE("a table keeps its rows and columns, even where parts of it have been erased") {
  const Rows rows{"", "Oars:       2             |", "", "Lanterns:  11             |"};
  Screen screen = screen_of(rows, {60, 10});
  const Rectangle erased{64, 0, 8, 160};
  screen.backdrop.push_back({erased, erased, Colour{}});
  CHECK(rows_of(fit_screen(screen, Stage::filling({60, 10}, {120, 20}))) ==
        Rows{"", "", "", rows[1], "", rows[3]});
}

TEST_CASE("a divider stretches down to a stripe, and the menu below stays clear of that") {
  const ScreenSize size{30, 11};
  Rows rows(7, "     !");
  rows.insert(rows.end(), {"  Crew", " Row    Bail", " Wait   Sing", " Rest"});
  Screen screen = screen_of(rows, size);
  for (int row = 0; row < 7; ++row) screen.grid[row][5] = {U' ', {.reverse = true}};
  const Rectangle stripe{0, 7 * cell_height, 30 * cell_width, cell_height};
  screen.backdrop.push_back({stripe, stripe, Colour(Rgb{255, 255, 255})});
  const auto shown_in = [&](ScreenSize window) {
    FittedScreen fitted = fit_screen(screen, Stage::filling(size, window));
    for (PlacedCell& each : fitted.cells) {
      if (each.cell.style.reverse) each.cell.character = U'!';
    }
    return rows_of(fitted);
  };

  Rows tall(21, "     !");
  tall.insert(tall.end(), {"", rows[7], "", "", rows[8], rows[9], rows[10]});
  CHECK(shown_in({30, 33}) == tall);
  CHECK(shown_in({30, 10}) == Rows(rows.begin() + 1, rows.end()));
}

TEST_CASE("a heading stays in the middle, and what stands at the right edge stays there") {
  const Rows rows{"                 Hint Book", "N: next                             Q: quit"};
  CHECK(fitted_to(rows, {43, 10}, {63, 10}) ==
        Rows{"                           Hint Book",
             "N: next                                                 Q: quit"});
}

TEST_CASE("a click on a label stands for the cell that the story wrote it in") {
  const ScreenSize size{26, 5};
  const FittedScreen fitted = fit_screen(screen_of({"", "  1. Go down", "  2. Go up"}, size),
                                         Stage::filling(size, {78, 15}));
  const Rows rows = rows_of(fitted);
  const Position up{static_cast<int>(rows.back().find("up")), static_cast<int>(rows.size()) - 1};
  CHECK(fitted.origin_of(up) == Position{8, 2});
}

TEST_CASE(
    "at any size, Night Ferry's text is all there, inside its frame and clear of its capital") {
  const auto session =
      load_cartridge(testing::night_ferry())->open({.screen = {80, 25}, .graphics = true});
  session->start();
  const Screen screen = session->screen();
  std::string wanted = "TheJettyMoves:0";
  for (const Cell& cell : screen.boxes.at(0).text) {
    if (cell.character > U' ') wanted += static_cast<char>(cell.character);
  }

  std::mt19937 random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const ScreenSize window{70 + static_cast<int>(random() % 200),
                            22 + static_cast<int>(random() % 60)};
    CAPTURE(window.columns, window.rows);
    const FittedScreen fitted = fit_screen(screen, Stage::in_proportion({80, 25}, window, {9, 17}));
    std::string shown;
    for (const std::string& row : rows_of(fitted)) shown += row;
    std::erase(shown, ' ');
    CHECK(shown == wanted);

    const Rectangle inside = fitted.stage.scaled({40, 0, 560, 400});
    const Rectangle capital = fitted.layers.back().area;
    CHECK(std::ranges::all_of(fitted.cells, [&](const PlacedCell& each) {
      const int x = each.at.column * cell_width;
      const int y = each.at.row * cell_height;
      return x >= inside.x && x + cell_width <= inside.x + inside.width &&
             (x >= capital.x + capital.width || y >= capital.y + capital.height || y < capital.y);
    }));
  }
}

}  // namespace
}  // namespace twinlamp::frontends
