// How text looks: its style, font and colours (8.1, 8.3 and 8.7.1).
#pragma once

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

/// Five bits each of blue, green and red, from the top, or one of the values below.
using Colour = Word;

namespace colour {
inline constexpr Colour standard = word(-1);  ///< The frontend's default.
inline constexpr Colour unchanged = word(-2);
inline constexpr Colour under_cursor = word(-3);
inline constexpr Colour transparent = word(-4);
inline constexpr Colour black = 0;
inline constexpr Colour white = 0x7FFF;

constexpr bool is_rgb(Colour value) { return value < 0x8000; }

/// From the numbers that `set_colour` takes, and back.
Colour from_number(Word number);
Byte to_number(Colour value);
/// The number of the nearest of the eight colours from black to white, which every version has.
Byte nearest_number(Colour value);
}  // namespace colour

struct Style {
  enum : Byte { reverse = 1, bold = 2, italic = 4, fixed_pitch = 8 };

  Byte flags = 0;
  Colour foreground = colour::standard;
  Colour background = colour::standard;

  bool operator==(const Style&) const = default;
  void fields(auto& visit) { visit(flags, foreground, background); }
};

struct Cell {
  char16_t character = 0;  ///< 0 where nothing is written.
  Style style;
  bool flowing = false;  ///< In version 6: the character also went to the flowing text.

  void fields(auto& visit) { visit(character, style, flowing); }
};

struct Pen {
  enum Font : Byte { normal = 1, graphics = 3, fixed = 4 };

  Style style;
  Byte font = normal;

  /// `set_text_style`: 0 clears the styles, and anything else adds to them.
  void add_style(Word flags) { style.flags = flags == 0 ? 0 : (style.flags | flags) & 0x0F; }
  Pen with_fixed_pitch() const {
    Pen fixed_pen = *this;
    fixed_pen.add_style(Style::fixed_pitch);
    return fixed_pen;
  }
  void set_colours(Colour foreground, Colour background);
  /// Gives the previous font, or 0 if there is no such font.
  Word set_font(Word wanted);

  /// The character and the style that show when this pen writes.
  Cell draw(char32_t character) const {
    if (font == graphics && character >= ' ' && character <= '~') return draw_graphics(character);
    return {static_cast<char16_t>(character), shown_style()};
  }
  Cell draw_graphics(char32_t character) const;
  Style shown_style() const {
    return {static_cast<Byte>(font == normal ? style.flags : style.flags | Style::fixed_pitch),
            style.foreground, style.background};
  }

  void fields(auto& visit) { visit(style, font); }
};

}  // namespace twinlamp::zmachine
