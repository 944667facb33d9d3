// What a version 6 story has drawn: characters in cells, over layers of colour and pictures that
// are kept in virtual pixels.
#pragma once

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
  bool operator==(const Area&) const = default;
  void fields(auto& visit) { visit(x, y, width, height); }
};

struct Layer {
  Area area;
  Area clip;  ///< The part that shows.
  Colour colour = colour::standard;
  Word picture = 0;  ///< 0 for a plain colour.
  Word palette = 0;  ///< The picture whose palette it uses.
  bool opaque = true;

  bool operator==(const Layer&) const = default;
  void fields(auto& visit) { visit(area, clip, colour, picture, palette, opaque); }
};

class Canvas {
 public:
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Area bounds() const { return {0, 0, columns_ * font_width, rows_ * font_height}; }
  const std::vector<Cell>& cells() const { return cells_; }
  const std::vector<Layer>& layers() const { return layers_; }

  static int column_at(int x) { return (x + font_width / 2) / font_width; }
  static int row_at(int y) { return (y + font_height / 2) / font_height; }

  void resize(Byte columns, Byte rows);
  void put(int x, int y, const Cell& cell);
  void fill(const Area& area, Colour colour);
  /// Covers any text there.
  void add(Layer layer);
  /// Moves what is in the area up, or down if `pixels` is negative.
  void scroll(Area area, int pixels, Colour background);

  bool is_sound() const;
  void fields(auto& visit) { visit(columns_, rows_, cells_, layers_); }

 private:
  Area cells_in(const Area& area) const;
  void stack(const Layer& layer);

  Byte columns_ = 0;
  Byte rows_ = 0;
  std::vector<Cell> cells_;
  std::vector<Layer> layers_;  ///< Back to front.
};

}  // namespace twinlamp::zmachine
