#include "twinlamp/frontends/terminal/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace twinlamp::frontends {
namespace {

constexpr std::array<std::uint8_t, 6> cube_levels{0, 95, 135, 175, 215, 255};

int distance(Rgb a, Rgb b) {
  const auto square = [](int x) { return x * x; };
  return 3 * square(a.red - b.red) + 4 * square(a.green - b.green) + 2 * square(a.blue - b.blue);
}

constexpr Rgb black{0, 0, 0};
constexpr Rgb white{255, 255, 255};

int brightness(Rgb colour) { return (3 * colour.red + 6 * colour.green + colour.blue) / 10; }

bool stands_out(Rgb text, Rgb page) { return std::abs(brightness(text) - brightness(page)) >= 40; }

int cube_step(int level) { return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40; }

/// xterm's 256 colours hold a cube of six levels from number 16, and 24 greys from number 232.
int nearest_of_256(Rgb colour) {
  const int red = cube_step(colour.red);
  const int green = cube_step(colour.green);
  const int blue = cube_step(colour.blue);
  const int step = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
  const auto grey = static_cast<std::uint8_t>(8 + 10 * step);
  const Rgb in_cube{cube_levels[red], cube_levels[green], cube_levels[blue]};
  return distance(colour, {grey, grey, grey}) < distance(colour, in_cube)
             ? 232 + step
             : 16 + 36 * red + 6 * green + blue;
}

}  // namespace

int nearest_colour(Rgb colour, int count) {
  if (count >= 1 << 24) {
    // The first eight numbers still name the basic colours.
    return std::max(8, colour.red << 16 | colour.green << 8 | colour.blue);
  }
  if (count >= 256) return nearest_of_256(colour);
  return (colour.red >= 128 ? 1 : 0) | (colour.green >= 128 ? 2 : 0) | (colour.blue >= 128 ? 4 : 0);
}

Rgb blend(Rgb from, Rgb to, double share) {
  const auto mix = [share](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Look Palette::quiet() const {
  if (!theme_.text || !theme_.page)
    return {.foreground = theme_.text, .background = theme_.page, .dim = true};
  return {blend(*theme_.text, *theme_.page, 0.35), theme_.page};
}

// A story that chooses only one of its two colours has guessed at the other, and text must be
// legible even if it guessed wrong.
Look Palette::story(const Style& style, const Style& behind) const {
  const Colour text = style.foreground ? style.foreground : behind.foreground;
  const Colour page = style.background ? style.background : behind.background;
  Look look{theme_.text, theme_.page, style.bold, style.italic, style.reverse};
  if (theme_.monochrome) {
    // A story may mark the chosen item of a menu only by giving the others a duller colour.
    look.dim = text && page && std::abs(brightness(*text) - brightness(*page)) < 128;
    return look;
  }
  if (page) {
    look.background = page;
    if (text || !theme_.text || !stands_out(*theme_.text, *page))
      look.foreground = text.value_or(brightness(*page) < 128 ? white : black);
  } else if (text) {
    // The terminal's own page may be black or white.
    if (stands_out(*text, theme_.page.value_or(black)) &&
        stands_out(*text, theme_.page.value_or(white)))
      look.foreground = text;
  }
  return look;
}

Look Palette::typed(const Style& around) const {
  Look look = story({.bold = true}, around);
  if (is_themed(look)) look.foreground = accent();
  return look;
}

Look Palette::notice(const Style& around) const {
  Look look = typed(around);
  look.bold = false;
  look.italic = true;
  return look;
}

bool Palette::is_themed(const Look& look) const {
  return look.background == theme_.page &&
         (look.foreground == theme_.text || look.foreground == accent());
}

Look Palette::faded(Look look, int rows) const {
  if (!theme_.fade || rows <= 0 || !is_themed(look)) return look;
  if (look.foreground && look.background) {
    look.foreground = blend(*look.foreground, *look.background, rows <= 8 ? 0.2 : 0.4);
  } else {
    look.dim = true;
  }
  return look;
}

}  // namespace twinlamp::frontends
