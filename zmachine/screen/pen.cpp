#include "twinlamp/zmachine/screen/pen.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace twinlamp::zmachine {
namespace {

/// By number: current, default, black, red, green, yellow, blue, magenta, cyan, white, three greys,
/// two that are reserved, and transparent.
constexpr std::array<Colour, 16> numbered_colours{colour::unchanged,
                                                  colour::standard,
                                                  0x0000,
                                                  0x001D,
                                                  0x0340,
                                                  0x03BD,
                                                  0x59A0,
                                                  0x7C1F,
                                                  0x77A0,
                                                  0x7FFF,
                                                  0x5AD6,
                                                  0x4631,
                                                  0x2D6B,
                                                  colour::unchanged,
                                                  colour::unchanged,
                                                  colour::transparent};

/// The nearest Unicode character to each shape of font 3, from code 32 on (section 16).
constexpr std::u16string_view graphics_font =
    u" ←→╱╲ ──││┴┬├┤└┌┐┘└┌┐┘█▀▄▌▐▄▀▌▐▝▗▖▘▝▗▖▘▝▗▖▘▔▁▏▕ ▏▎▍▌▋▊▉█▕▏╳┼↑↓↕□?"
    u"ᚪᛒᛇᛞᛖᚠᚷᚻᛁᛄᛣᛚᛗᚾᚩᛈᚳᚱᛋᛏᚢᛠᚹᛉᚣᛟ↑↓↕?";
static_assert(graphics_font.size() == '~' - ' ' + 1);

/// The last four shapes are others in reverse video.
constexpr char32_t first_reversed = '{';

}  // namespace

Colour colour::from_number(Word number) {
  if (as_signed(number) == -1) return under_cursor;
  return number < numbered_colours.size() ? numbered_colours[number] : unchanged;
}

Byte colour::to_number(Colour value) {
  return static_cast<Byte>(std::ranges::find(numbered_colours, value) - numbered_colours.begin());
}

Byte colour::nearest_number(Colour value) {
  // They count up from black, which is 2, with a bit each for red, green and blue.
  const auto bright = [value](int shift) { return value >> (shift + 4) & 1; };
  return static_cast<Byte>(2 + bright(0) + 2 * bright(5) + 4 * bright(10));
}

void Pen::set_colours(Colour foreground, Colour background) {
  if (colour::is_rgb(foreground) || foreground == colour::standard) style.foreground = foreground;
  if (background >= colour::transparent ? background != colour::unchanged
                                        : colour::is_rgb(background)) {
    style.background = background;
  }
}

Word Pen::set_font(Word wanted) {
  if (wanted == 0) return font;
  if (wanted != normal && wanted != graphics && wanted != fixed) return 0;
  return std::exchange(font, static_cast<Byte>(wanted));
}

Cell Pen::draw_graphics(char32_t character) const {
  Cell cell{graphics_font[character - ' '], shown_style()};
  if (character >= first_reversed) cell.style.flags ^= Style::reverse;
  return cell;
}

}  // namespace twinlamp::zmachine
