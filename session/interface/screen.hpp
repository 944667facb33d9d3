// What a cartridge shows besides its flowing text: a status, a grid of characters, and pictures.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/session/interface/styled_text.hpp"

namespace twinlamp {

struct ClockTime {
  int hours = 0;
  int minutes = 0;
  bool operator==(const ClockTime&) const = default;
};

/// Whatever a cartridge does not tell is empty.
struct Status {
  std::string room;
  std::optional<int> score;
  std::optional<int> moves;
  std::optional<ClockTime> time;
  std::string rule_failure;  ///< If a world's rule for the status failed: where and why.
  bool operator==(const Status&) const = default;
};

struct ScreenSize {
  int columns = 80;
  int rows = 255;  ///< 255 or more is endless.
  bool operator==(const ScreenSize&) const = default;
};

struct Cell {
  char32_t character = 0;  ///< 0 where nothing is written, so that the backdrop shows.
  Style style;
  /// The backdrop is meant to show behind it. Any background in its style was taken from there.
  bool see_through = false;
  bool boxed = false;  ///< It is in one of the screen's text boxes too.
  /// In a whole screen, how many virtual pixels right of and below its cell the cartridge put it.
  std::int8_t offset_x = 0;
  std::int8_t offset_y = 0;
  bool operator==(const Cell&) const = default;
};

/// A cell's size in the virtual pixels of the backdrop.
inline constexpr int cell_width = 8;
inline constexpr int cell_height = 16;

/// In virtual pixels, counted from 0 at the top left of the screen.
struct Rectangle {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const Rectangle&) const = default;
};

/// Names a picture to `Cartridge::picture`.
struct PictureId {
  int number = 0;
  /// The pictures whose palettes it takes in place of its own, each laid over the one before.
  std::vector<int> palettes;
  auto operator<=>(const PictureId&) const = default;
};

/// A colour or a picture stretched over `area`, of which only the part inside `clip` shows.
struct Layer {
  Rectangle area;
  Rectangle clip;
  std::variant<Colour, PictureId> paint;
  bool boxed = false;  ///< It is in one of the screen's text boxes too.
  bool operator==(const Layer&) const = default;
};

/// A picture that stands in running text and scrolls with it, such as a drop capital.
struct PictureInText {
  std::size_t offset = 0;  ///< Its top is level with the line that starts at this cell of the text.
  PictureId id;
  int x = 0;  ///< In virtual pixels from the left of the screen.
  int width = 0;
  int height = 0;
  std::size_t text_beside = 0;  ///< How many cells from there on stand beside it, and not below.
  bool operator==(const PictureInText&) const = default;
};

/// A part of a whole screen that holds running text. The grid has that text as the cartridge
/// wrapped it. A frontend that shows the screen at another size leaves out the cells and layers
/// that are `boxed`, and wraps this text to its own width.
struct TextBox {
  Rectangle area;
  /// Paragraphs, with a line feed between them. It starts with some that have scrolled out of
  /// sight.
  std::vector<Cell> text;
  std::vector<PictureInText> pictures;  ///< In order.
  std::optional<std::size_t> cursor;    ///< Where typing shows, if that is in this text.
  /// How many cells at the end of the text came after the last input or `PageFilled`.
  std::size_t unread = 0;
  bool operator==(const TextBox&) const = default;
};

/// A picture that goes with the text, and that a frontend places as it likes.
struct Illustration {
  std::string name;         ///< As `Cartridge::illustration` knows it.
  std::string description;  ///< For a player who cannot see it.
  bool operator==(const Illustration&) const = default;
};

struct Screen {
  /// The frontend draws a status bar of its own from `Session::status`, above the grid.
  bool status_bar = false;
  /// The grid is the whole screen and already holds the flowing text, as in a version 6 story.
  /// Otherwise the flowing text scrolls below the grid.
  bool whole = false;
  std::vector<std::vector<Cell>> grid;  ///< Rows, from the top.
  std::vector<Layer> backdrop;          ///< Behind the grid, back to front.
  std::vector<TextBox> boxes;           ///< Only in a whole screen.
  std::optional<Position> cursor;       ///< Where typing shows, if that is in the grid.
  Style typing;                         ///< The style of typed text.
  Style page;                           ///< The colours of the main window where it is empty.
  /// For a frontend that has a pane for pictures: the last of the reply, or else the room's.
  std::optional<Illustration> illustration;
  bool operator==(const Screen&) const = default;
};

}  // namespace twinlamp
