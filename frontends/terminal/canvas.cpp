#include "twinlamp/frontends/terminal/canvas.hpp"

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

void Canvas::dim() {
  for (Glyph& glyph : glyphs_) {
    const bool is_text =
        glyph.character != U' ' && glyph.character != U'▀' && glyph.character != U'▄';
    glyph.look.dim = is_text && !glyph.look.reverse;
    glyph.look.bold = false;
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
