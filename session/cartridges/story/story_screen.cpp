#include "twinlamp/session/cartridges/story/story_screen.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/story/whole_screen.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace z = zmachine;

Colour to_colour(z::Colour colour) {
  if (!z::colour::is_rgb(colour)) return std::nullopt;
  const auto channel = [&](int shift) {
    const int bits = colour >> shift & 31;
    return static_cast<std::uint8_t>(bits << 3 | bits >> 2);
  };
  return Rgb{channel(0), channel(5), channel(10)};
}

std::vector<std::vector<Cell>> to_grid(const std::vector<z::Cell>& cells, std::size_t columns) {
  std::vector<std::vector<Cell>> grid(cells.size() / columns);
  for (std::size_t i = 0; i < cells.size(); ++i) grid[i / columns].push_back(to_cell(cells[i]));
  return grid;
}

/// Version 6 for a frontend that shows flowing text by itself: only the other windows' text.
Screen screen_without_flowing_text(const z::Canvas& canvas) {
  std::vector<z::Cell> cells = canvas.cells();
  std::ranges::replace_if(cells, &z::Cell::flowing, z::Cell{});
  Screen screen{.grid = to_grid(cells, canvas.columns())};
  // Rows without text were there for pictures or for the flowing text.
  std::erase_if(screen.grid, [](const std::vector<Cell>& row) {
    return std::ranges::all_of(row, [](const Cell& cell) { return cell.character == 0; });
  });
  return screen;
}

Screen screen_of_model(const z::Machine& machine, const z::WindowedScreen& windows) {
  if (!machine.settings.graphics) return screen_without_flowing_text(windows.canvas());
  return whole_screen(machine, windows);
}

/// The story has printed the start of the line, which the frontend is to show in its editor
/// instead.
void take_back_preloaded_text(const z::Machine& machine, Screen& screen) {
  const auto* read = std::get_if<z::Read>(&machine.activity());
  auto& [column, row] = *screen.cursor;
  if (read == nullptr || row >= std::ssize(screen.grid)) return;
  std::vector<Cell>& cells = screen.grid[row];
  for (std::size_t left = to_characters(read->preloaded).size(); left > 0 && column > 0; --left) {
    if (--column < std::ssize(cells)) cells[column].character = U' ';
  }
}

Screen screen_of_model(const z::Machine& machine, const z::SplitScreen& split) {
  Screen screen{.status_bar = machine.story.version() <= 3,
                .grid = to_grid(split.cells(), split.size().columns),
                .page = to_style(split.page())};
  if (split.in_upper_window()) {
    const z::Point cursor = split.cursor(machine.output);
    screen.cursor = {cursor.x - 1, cursor.y - 1};
    if (machine.settings.graphics) take_back_preloaded_text(machine, screen);
  }
  return screen;
}

}  // namespace

Style to_style(const z::Style& style) {
  const auto has = [&](int flag) { return (style.flags & flag) != 0; };
  return {has(z::Style::bold),        has(z::Style::italic),       has(z::Style::reverse),
          has(z::Style::fixed_pitch), to_colour(style.foreground), to_colour(style.background)};
}

Cell to_cell(const z::Cell& cell) {
  const z::Colour background = cell.style.background;
  return {cell.character, to_style(cell.style),
          background == z::colour::transparent || background == z::colour::under_cursor};
}

Screen screen_of(const z::Machine& machine) {
  return std::visit(
      [&](const auto& model) {
        Screen screen = screen_of_model(machine, model);
        screen.typing = to_style(model.pen().style);
        return screen;
      },
      machine.surroundings.screen);
}

}  // namespace twinlamp
