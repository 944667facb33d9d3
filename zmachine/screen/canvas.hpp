// What a version 6 story has drawn: characters in cells, over layers of colour and pictures that
// are kept in virtual pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "twinlamp/zmachine/screen/pen.hpp"

namespace twinlamp::zmachine {

inline constexpr int font_width = 8;
inline constexpr int font_height = 16;

/// In pixels, counted from 0.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool empty() const { return width <= 0 || height <= 0; }
  /// The overlap, which may be empty.
  Area operator&(const Area& other) const;
  bool contains(const Area& other) const { return (*this & other) == other; }
  /// Whether sums of its numbers are safe from overflow.
  bool is_valid() const;
  bool operator==(const Area&) const = default;
  void fields(auto& visit) { visit(x, y, width, height); }
};

/// A picture, or else a plain colour, that was painted on the screen.
struct Layer {
  Area area;
  Area clip;  ///< The part that shows.
  Colour colour = colour::standard;
  std::optional<Word> picture;
  /// For an adaptive picture, those whose palettes it takes, each laid over the one before.
  std::vector<Word> palettes;
  bool opaque = true;

  bool is_valid() const { return area.is_valid() && clip.is_valid(); }
  bool operator==(const Layer&) const = default;
  void fields(auto& visit) {
    if (visit.version >= 2) return visit(area, clip, colour, picture, palettes, opaque);
    // Format 1 had 0 for no picture, and one palette, which might be the picture's own.
    Word number = 0;
    Word palette = 0;
    visit(area, clip, colour, number, palette, opaque);
    if (number != 0) picture = number;
    if (palette != number) palettes = {palette};
  }
};

/// The colour that a layer's picture has at a pixel of the screen, or nothing where it is
/// transparent. The machine cannot decode pictures, so its owner provides this.
using PictureSampler = std::function<std::optional<Colour>(const Layer& layer, int x, int y)>;

/// How a character came to be in its cell.
struct Placing {
  static constexpr Byte no_window = 0xFF;
  enum class Wrap : Byte { none, direct, with_space };

  Byte window = no_window;  ///< The window that printed it, if that one wraps its text.
  Wrap wrap = Wrap::none;   ///< How the text goes on, if the line was wrapped after it.
  /// How many pixels below its row it really is. Small scrolls add up here until it changes rows.
  std::int8_t drop = 0;
  std::int8_t shift = 0;            ///< The same for how far it is to the right of its column.
  bool on_sampled_picture = false;  ///< Its background colour came from the picture behind it.

  void fields(auto& visit) { visit(window, wrap, drop, shift, on_sampled_picture); }
};

class Canvas {
 public:
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Area bounds() const { return {0, 0, columns_ * font_width, rows_ * font_height}; }
  const std::vector<Cell>& cells() const { return cells_; }
  const std::vector<Layer>& layers() const { return layers_; }
  const Cell& cell(int column, int row) const { return cells_[row * columns_ + column]; }
  const Placing& placing(int column, int row) const { return placings_[row * columns_ + column]; }
  Placing& placing(int column, int row) { return placings_[row * columns_ + column]; }

  /// The nearest cell to a character whose top left corner is at that pixel.
  static int column_at(int x) { return (x + font_width / 2) >> 3; }
  static int row_at(int y) { return (y + font_height / 2) >> 4; }
  static_assert(font_width == 1 << 3 && font_height == 1 << 4);
  /// The cells of the screen that an area covers, counted in cells.
  Area cells_in(const Area& area) const;

  /// The colour that shows at a pixel, and the area of what was painted there.
  struct Sample {
    Colour colour = colour::standard;
    Area area;
  };
  Sample sample(int x, int y, const PictureSampler& sampler) const;

  void resize(Byte columns, Byte rows);
  void put(int x, int y, const Cell& cell, Placing placing = {});
  /// Notes that the line was wrapped after the character at that pixel.
  void note_wrap(int x, int y, Placing::Wrap wrap);
  void fill(const Area& area, Colour colour);
  /// Covers any text there, but for that under the transparent parts of a picture.
  void add(Layer layer, const PictureSampler& sampler = {});
  /// Moves what is in the area up, or down if `pixels` is negative.
  void scroll(Area area, int pixels, Colour background);

  bool is_valid() const;
  void fields(auto& visit) {
    visit(columns_, rows_, cells_, layers_);
    visit.version >= 2 ? visit(placings_) : placings_.resize(cells_.size());
  }

 private:
  std::optional<int> index_at(int x, int y) const;
  void clear_cell(int index);
  void stack(const Layer& layer);
  void scroll_text(const Area& block, int pixels);

  Byte columns_ = 0;
  Byte rows_ = 0;
  std::vector<Cell> cells_;
  std::vector<Placing> placings_;  ///< One for each cell.
  std::vector<Layer> layers_;      ///< Back to front.
};

}  // namespace twinlamp::zmachine
