// The screen opcodes that both screen models have.
#include <algorithm>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine::slow {
namespace {

/// Painting counts against the step budget as this many instructions.
constexpr int painting_steps = 500;

/// Calls `action` with the screen and the window that an optional version 6 operand names.
void on_window(Machine& machine, const Arguments& arguments, int operand, auto action) {
  const bool named = machine.windows() != nullptr && operand < arguments.count;
  const int window = named ? as_signed(arguments[operand]) : current_window;
  machine.on_screen([&](auto& screen) {
    if (named && !screen.has_window(window)) return machine.processor.slip(Slip::no_window);
    action(screen, window);
  });
}

void set_colours(Machine& machine, const Arguments& arguments, Colour foreground,
                 Colour background) {
  if (machine.windows() == nullptr && !colour::is_rgb(background) &&
      background != colour::standard) {
    background = colour::unchanged;
  }
  on_window(machine, arguments, 2, [&](auto& screen, int window) {
    if (WindowedScreen* windows = machine.windows()) {
      windows->set_colours(window, foreground, background, machine.settings.sampler);
      machine.processor.charge(painting_steps);
    } else {
      screen.pen(window).set_colours(foreground, background);
    }
  });
}

}  // namespace

void split_window(Machine& machine, const Arguments& arguments) {
  machine.on_screen([&](auto& screen) { screen.split(as_signed(arguments[0])); });
  machine.processor.charge(std::min<int>(arguments[0], painting_steps));
}

void set_window(Machine& machine, const Arguments& arguments) {
  const int window = as_signed(arguments[0]);
  machine.on_screen([&](auto& screen) {
    if (!screen.has_window(window)) return machine.processor.slip(Slip::no_window);
    screen.select(window);
  });
}

void erase_window(Machine& machine, const Arguments& arguments) {
  const int window = as_signed(arguments[0]);
  machine.on_screen([&](auto& screen) {
    if (!screen.has_window(window) && window != all_windows && window != unsplit_all_windows) {
      return machine.processor.slip(Slip::no_window);
    }
    screen.erase(window, machine.output);
  });
  machine.processor.charge(painting_steps);
}

void erase_line(Machine& machine, const Arguments& arguments) {
  machine.on_screen([&](auto& screen) { screen.erase_line(arguments[0]); });
  machine.processor.charge(painting_steps);
}

void set_cursor(Machine& machine, const Arguments& arguments) {
  const auto* split = std::get_if<SplitScreen>(&machine.surroundings.screen);
  if (split != nullptr && split->in_upper_window() && as_signed(arguments[0]) > split->height()) {
    machine.processor.slip(Slip::cursor_outside);
  }
  on_window(machine, arguments, 2, [&](auto& screen, int window) {
    screen.move_cursor(as_signed(arguments[0]), as_signed(arguments[1]), window, machine.output);
  });
}

void get_cursor(Machine& machine, const Arguments& arguments) {
  const Point cursor =
      machine.on_screen([&](auto& screen) { return screen.cursor(machine.output); });
  machine.memory.set_word(arguments[0], cursor.y);
  machine.memory.set_word(arguments[0] + 2, cursor.x);
  machine.processor.charge(painting_steps);
}

void set_text_style(Machine& machine, const Arguments& arguments) {
  machine.on_screen([&](auto& screen) { screen.pen(current_window).add_style(arguments[0]); });
}

void set_font(Machine& machine, const Arguments& arguments) {
  Word previous = 0;
  on_window(machine, arguments, 1, [&](auto& screen, int window) {
    previous = screen.pen(window).set_font(arguments[0]);
  });
  machine.processor.store(previous);
}

void set_colour(Machine& machine, const Arguments& arguments) {
  set_colours(machine, arguments, colour::from_number(arguments[0]),
              colour::from_number(arguments[1]));
}

void set_true_colour(Machine& machine, const Arguments& arguments) {
  set_colours(machine, arguments, arguments[0], arguments[1]);
}

}  // namespace twinlamp::zmachine::slow
