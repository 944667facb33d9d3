// What the whole terminal is to show, cell by cell. Every screen is painted afresh on one of these,
// and only the console knows how it reaches the terminal.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/frontends/pictures/raster.hpp"
#include "twinlamp/session/interface/screen.hpp"

namespace twinlamp::frontends {

struct Look {
  Colour foreground;
  Colour background;
  bool bold = false;
  bool italic = false;
  bool reverse = false;
  bool dim = false;
  bool underline = false;
  bool operator==(const Look&) const = default;
};

struct Glyph {
  char32_t character = U' ';  ///< 0 in the right half of a wide one.
  char32_t mark = 0;          ///< A combining mark on it.
  Look look;
  std::uint64_t picture = 0;  ///< The fingerprint of the pixels that show here, or 0 for none.
  bool operator==(const Glyph&) const = default;
};

/// In cells.
struct Area {
  int left = 0;
  int top = 0;
  int columns = 0;
  int rows = 0;

  bool holds(Position at) const {
    return at.column >= left && at.column < left + columns && at.row >= top && at.row < top + rows;
  }
  bool operator==(const Area&) const = default;
};

/// Whatever is painted beyond its edges is cut off.
class Canvas {
 public:
  Canvas() = default;
  Canvas(ScreenSize size, const Look& page);

  int columns() const { return size_.columns; }
  int rows() const { return size_.rows; }
  const Glyph& at(Position at) const { return glyphs_[at.row * size_.columns + at.column]; }

  /// Gives the column after it. A control character is painted as a space.
  int put(Position at, char32_t character, const Look& look);
  int write(Position at, std::string_view text, const Look& look);
  void fill(Area area, const Look& look);
  /// Copies another canvas, which has no pictures, and its cursor. It must fit from that column on.
  void paste(const Canvas& part, int left);
  /// Makes all the text painted so far recede.
  void dim();
  /// Fills the area and draws a line round it, with a title above and a hint below.
  void frame(Area area, const Look& look, std::string_view title, std::string_view hint);

  /// Notes that the cell shows part of a picture, until something else is put there.
  void mark_picture(Position at, std::uint64_t fingerprint);
  /// Gives the pixels for the cells so marked, from that corner on. It lies over any earlier one.
  void add_raster(Position corner, std::shared_ptr<const Raster> raster, PictureOutput output);
  bool has_rasters() const { return !rasters_.empty(); }
  /// What the rasters were drawn for.
  const PictureOutput& raster_output() const { return output_; }
  /// The pixels of an area that has no text.
  Bitmap pixels_in(Area area) const;
  /// The one colour that best stands for a marked cell.
  Colour picture_colour(Position at) const;

  std::optional<Position> cursor;

 private:
  /// The raster that a marked cell shows, and which of its cells that is.
  std::pair<const Raster*, Position> raster_at(Position at) const;

  ScreenSize size_{0, 0};
  std::vector<Glyph> glyphs_;
  std::vector<std::pair<Position, std::shared_ptr<const Raster>>> rasters_;  ///< Front first.
  PictureOutput output_;
};

/// The text, or as much of it as fits before an ellipsis.
std::string clipped(std::string_view text, int columns);

}  // namespace twinlamp::frontends
