#include "twinlamp/zmachine/screen/window.hpp"

#include <array>

namespace twinlamp::zmachine {
namespace {

/// Properties 0 to 7.
constexpr std::array geometry{&Window::y,           &Window::x,           &Window::height,
                              &Window::width,       &Window::cursor_y,    &Window::cursor_x,
                              &Window::left_margin, &Window::right_margin};

enum class Property {
  newline_routine = 8,
  countdown,
  style,
  colours,
  font,
  font_size,
  attributes,
  line_count,
  true_foreground,
  true_background,
};

/// A story is told the colours that the header gives as the defaults: white on black.
Colour foreground_of(const Pen& pen) {
  return pen.style.foreground == colour::standard ? 0x7FFF : pen.style.foreground;
}

Colour background_of(const Pen& pen) {
  return pen.style.background == colour::standard ? 0 : pen.style.background;
}

}  // namespace

void Window::home() {
  cursor_y = 1;
  return_carriage();
}

void Window::restart_line_count() {
  if (line_count != unpaged) line_count = 0;
}

void Window::set_size(Word new_height, Word new_width) {
  height = static_cast<Units>(new_height);
  width = static_cast<Units>(new_width);
  if (cursor_y > height || cursor_x > width) home();
}

void Window::set_margins(Word left, Word right) {
  left_margin = static_cast<Units>(left);
  right_margin = static_cast<Units>(right);
  if (!inside_margins()) return_carriage();
}

Word Window::property(Word number) const {
  if (number < geometry.size()) return word(this->*geometry[number]);
  switch (static_cast<Property>(number)) {
    case Property::newline_routine: return newline_routine;
    case Property::countdown: return countdown;
    case Property::style: return pen.style.flags;
    case Property::colours:
      return word(colour::to_number(background_of(pen)) << 8 |
                  colour::to_number(foreground_of(pen)));
    case Property::font: return pen.font;
    case Property::font_size: return font_height << 8 | font_width;
    case Property::attributes: return attributes;
    case Property::line_count: return word(line_count);
    case Property::true_foreground: return foreground_of(pen);
    case Property::true_background: return background_of(pen);
  }
  return 0;
}

void Window::set_property(Word number, Word value) {
  if (number < geometry.size()) this->*geometry[number] = static_cast<Units>(value);
  switch (static_cast<Property>(number)) {
    case Property::newline_routine: newline_routine = value; break;
    case Property::countdown: countdown = value; break;
    case Property::style: pen.style.flags = value & 0x0F; break;
    case Property::colours:
      pen.set_colours(colour::from_number(value & 0xFF), colour::from_number(value >> 8));
      break;
    case Property::font: pen.set_font(value); break;
    case Property::attributes: attributes = value; break;
    case Property::line_count: line_count = static_cast<Units>(value); break;
    default: break;
  }
}

}  // namespace twinlamp::zmachine
