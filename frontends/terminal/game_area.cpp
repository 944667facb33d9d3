#include "twinlamp/frontends/terminal/game_area.hpp"

#include <algorithm>

#include "twinlamp/frontends/terminal/desk.hpp"

namespace twinlamp::frontends {
namespace {

constexpr ScreenSize classic_terminal{80, 24};
constexpr int usual_margin = 2;

}  // namespace

Area text_column(ScreenSize terminal, const Settings& settings) {
  // A window too small to show anything must not make the story lay itself out for that size.
  if (terminal.columns < Desk::smallest.columns || terminal.rows < Desk::smallest.rows) {
    terminal = classic_terminal;
  }
  const int spare = (terminal.columns - classic_terminal.columns) / 2;
  const int margin = settings.margin.value_or(std::clamp(spare, 0, usual_margin));
  const int columns =
      std::max(std::min(terminal.columns - 2 * margin, settings.width.value_or(terminal.columns)),
               Desk::smallest.columns);
  return {(terminal.columns - columns) / 2, 0, columns, terminal.rows};
}

ScreenSize game_size(ScreenSize terminal, const Settings& settings, FooterChoice footer) {
  constexpr int tallest = ScreenSize{}.rows - 1;
  const Area column = text_column(terminal, settings);
  const bool keeps_row = footer == FooterChoice::on ||
                         (footer == FooterChoice::automatic && column.rows > classic_terminal.rows);
  return {column.columns, std::min(column.rows - (keeps_row ? 1 : 0), tallest)};
}

}  // namespace twinlamp::frontends
