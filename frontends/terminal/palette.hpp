// From a theme and a story's styles to looks, and from colours to what a terminal has.
#pragma once

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/session/player/shelf/settings.hpp"

namespace twinlamp::frontends {

/// The number of the nearest colour in a terminal that has `count` of them.
int nearest_colour(Rgb colour, int count);

/// `from`, moved `share` of the way to `to`.
Rgb blend(Rgb from, Rgb to, double share);

class Palette {
 public:
  explicit Palette(const Theme& theme) : theme_(theme) {}

  const std::string& name() const { return theme_.name; }

  bool is_monochrome() const { return theme_.monochrome; }
  /// The same theme, except that it leaves a story's own colours alone even if it is monochrome.
  Palette with_story_colours() const {
    Palette palette = *this;
    palette.theme_.monochrome = false;
    return palette;
  }

  Look plain() const { return {theme_.text, theme_.page}; }
  Look heading() const { return {accent(), theme_.page, true}; }
  Look selected() const {
    return {.foreground = theme_.text, .background = theme_.page, .reverse = true};
  }
  /// For hints, and for what is there but not yet meant.
  Look quiet() const;

  /// A story's text. Where its style has no colour of its own it takes `behind`'s, or the theme's.
  Look story(const Style& style, const Style& behind = {}) const;
  /// What the player types, and Twinlamp's own words, among a story's text of that style.
  Look typed(const Style& around) const;
  Look notice(const Style& around) const;
  /// For a line that stands this many rows above the last command.
  Look faded(Look look, int rows) const;

 private:
  Colour accent() const { return theme_.accent ? theme_.accent : theme_.text; }
  /// Whether none of its colours is a story's own.
  bool is_themed(const Look& look) const;

  Theme theme_;
};

}  // namespace twinlamp::frontends
