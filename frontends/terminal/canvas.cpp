#include "twinlamp/frontends/terminal/canvas.hpp"

#include <algorithm>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

Canvas::Canvas(ScreenSize size, const Look& page)
    : size_(size), glyphs_(static_cast<std::size_t>(size.columns) * size.rows, {.look = page}) {}

int Canvas::put(Position at, char32_t character, const Look& look) {
  if (is_control(character)) character = U' ';
  const int width = columns_of(character);
  const int end = at.column + width;
  if (at.row < 0 || at.row >= rows() || at.column < 0 || end > columns()) return end;
  Glyph* const row = &glyphs_[static_cast<std::size_t>(at.row) * columns()];
  if (width == 0) {
    if (end > 0) row[end - (row[end - 1].character == 0 ? 2 : 1)].mark = character;
    return end;
  }
  // Half of a wide character cannot be shown.
  if (row[at.column].character == 0) row[at.column - 1].character = U' ';
  if (end < columns() && row[end].character == 0) row[end].character = U' ';
  row[at.column] = {character, 0, look};
  if (width == 2) row[at.column + 1] = {0, 0, look};
  return end;
}

int Canvas::write(Position at, std::string_view text, const Look& look) {
  for (std::size_t next = 0; next < text.size();) {
    at.column = put(at, next_character(text, next), look);
  }
  return at.column;
}

void Canvas::fill(Area area, const Look& look) {
  for (int row = area.top; row < area.top + area.rows; ++row) {
    for (int column = area.left; column < area.left + area.columns; ++column) {
      put({column, row}, U' ', look);
    }
  }
}

void Canvas::paste(const Canvas& part, int left) {
  for (int row = 0; row < part.rows(); ++row) {
    std::copy_n(&part.at({0, row}), part.columns(), &glyphs_[row * columns() + left]);
  }
  if (part.cursor) cursor = {left + part.cursor->column, part.cursor->row};
}

void Canvas::dim() {
  for (Glyph& glyph : glyphs_) {
    const bool is_block = glyph.character >= U'▀' && glyph.character <= U'▟';
    const bool is_text = glyph.character != U' ' && !is_block;
    glyph.look.dim = is_text && !glyph.look.reverse;
    glyph.look.bold = glyph.look.underline = false;
  }
}

void Canvas::frame(Area area, const Look& look, std::string_view title, std::string_view hint) {
  const int right = area.left + area.columns - 1;
  const int bottom = area.top + area.rows - 1;
  fill(area, look);
  for (int column = area.left; column <= right; ++column) {
    put({column, area.top}, column == area.left ? U'╭' : column == right ? U'╮' : U'─', look);
    put({column, bottom}, column == area.left ? U'╰' : column == right ? U'╯' : U'─', look);
  }
  for (int row = area.top + 1; row < bottom; ++row) {
    put({area.left, row}, U'│', look);
    put({right, row}, U'│', look);
  }
  const auto label = [&](int row, std::string_view text, const Look& how) {
    if (!text.empty())
      write({area.left + 1, row}, " " + clipped(text, area.columns - 4) + " ", how);
  };
  Look heading = look;
  heading.bold = true;
  label(area.top, title, heading);
  label(bottom, hint, look);
}

void Canvas::mark_picture(Position at, std::uint64_t fingerprint) {
  if (Area{0, 0, columns(), rows()}.holds(at)) {
    glyphs_[at.row * size_.columns + at.column].picture = fingerprint;
  }
}

void Canvas::add_raster(Position corner, std::shared_ptr<const Raster> raster,
                        PictureOutput output) {
  // If the font has changed since the last was drawn, a redraw is on its way.
  if (output != output_) rasters_.clear();
  output_ = output;
  rasters_.emplace(rasters_.begin(), corner, std::move(raster));
}

std::pair<const Raster*, Position> Canvas::raster_at(Position at) const {
  for (const auto& [corner, raster] : rasters_) {
    if (Area{corner.column, corner.row, raster->size().columns, raster->size().rows}.holds(at)) {
      return {raster.get(), {at.column - corner.column, at.row - corner.row}};
    }
  }
  return {};
}

Bitmap Canvas::pixels_in(Area area) const {
  const PixelSize cell = output_.cell;
  Bitmap bitmap({area.columns * cell.width, area.rows * cell.height});
  for (int row = 0; row < area.rows; ++row) {
    for (int column = 0; column < area.columns; ++column) {
      const Position place{area.left + column, area.top + row};
      if (const auto [raster, from] = raster_at(place); raster && at(place).picture != 0) {
        raster->copy(from, bitmap, {column, row});
        continue;
      }
      const Pixel blank = to_pixel(at(place).look.background);
      for (int y = row * cell.height; y < (row + 1) * cell.height; ++y) {
        std::fill_n(bitmap.at(column * cell.width, y), cell.width, blank);
      }
    }
  }
  return bitmap;
}

Colour Canvas::picture_colour(Position at) const {
  const auto [raster, cell] = raster_at(at);
  return raster != nullptr ? raster->colour(cell) : Colour{};
}

std::string clipped(std::string_view text, int columns) {
  if (columns_of(text) <= columns) return std::string(text);
  std::size_t end = 0;
  int used = 0;
  for (std::size_t next = 0; next < text.size(); end = next) {
    used += columns_of(next_character(text, next));
    if (used >= columns) break;
  }
  return columns < 1 ? "" : std::string(text.substr(0, end)) + "…";
}

}  // namespace twinlamp::frontends
