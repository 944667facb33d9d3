// Pixels as a terminal takes them, by way of libchafa, which is loaded when it is first needed.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/frontends/pictures/raster.hpp"

namespace twinlamp::frontends {

/// Throws `BadInput` if the library is not installed. The functions below need it.
void require_chafa();

/// The bytes that draw the bitmap at the cursor, over that many cells. The mode sends pixels.
std::string encode_image(PictureMode mode, const Bitmap& bitmap, ScreenSize cells);

/// A character that looks like a cell of a picture. An empty colour is the terminal's own page.
struct Symbol {
  char32_t character = U' ';
  Colour foreground;
  Colour background;
};

/// One for each cell of a bitmap that is one cell high. Without colours, shapes and shades stand
/// for what is bright.
std::vector<Symbol> choose_symbols(const Bitmap& bitmap, int cells, bool colours);

}  // namespace twinlamp::frontends
