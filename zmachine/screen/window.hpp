// One of version 6's eight windows (8.8.3). A story may write any value into any property, so
// nothing here assumes that they make sense.
#pragma once

#include <cstdint>

#include "twinlamp/zmachine/screen/canvas.hpp"

namespace twinlamp::zmachine {

struct Window {
  enum : Word { wrapping = 1, scrolling = 2, transcribed = 4, buffered = 8 };
  /// As a line count: never pause for [MORE].
  static constexpr int unpaged = -999;

  /// Pixels, counted from 1 as a story counts them.
  using Units = std::int16_t;

  Units y = 1;
  Units x = 1;
  Units height = 0;
  Units width = 0;
  Units cursor_y = 1;
  Units cursor_x = 1;
  Units left_margin = 0;
  Units right_margin = 0;
  Word newline_routine = 0;
  Word countdown = 0;
  Word attributes = buffered;
  Units line_count = 0;
  Pen pen;
  /// If the background colour was taken from a picture, where that picture is.
  Area sampled_picture;

  bool has(Word attribute) const { return (attributes & attribute) != 0; }
  Area area() const { return {x - 1, y - 1, width, height}; }
  /// A box at the cursor, on the screen.
  Area at_cursor(int box_width, int box_height) const {
    return {x + cursor_x - 2, y + cursor_y - 2, box_width, box_height};
  }
  int room_on_line() const { return width - right_margin - (cursor_x - 1); }
  bool inside_margins() const { return cursor_x > left_margin && room_on_line() >= 0; }

  void return_carriage() { cursor_x = static_cast<Units>(left_margin + 1); }
  void home();
  void restart_line_count();
  void set_size(Word new_height, Word new_width);
  void set_margins(Word left, Word right);

  /// By the numbers of `get_wind_prop` and `put_wind_prop`.
  Word property(Word number) const;
  void set_property(Word number, Word value);

  void fields(auto& visit) {
    visit(y, x, height, width, cursor_y, cursor_x, left_margin, right_margin, newline_routine,
          countdown, attributes, line_count, pen);
    if (visit.version >= 2) visit(sampled_picture);
  }
};

}  // namespace twinlamp::zmachine
