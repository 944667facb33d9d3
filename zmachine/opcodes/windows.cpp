// The opcodes for version 6's windows and pictures.
#include <optional>
#include <utility>
#include <vector>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine::slow {
namespace {

constexpr int window_painting_steps = 2000;

/// Null, and a slip, if there is no such window.
Window* find_window(Machine& machine, Word number) {
  WindowedScreen* screen = machine.windows();
  if (screen != nullptr && screen->has_window(as_signed(number))) {
    return &screen->window(as_signed(number));
  }
  machine.processor.slip(Slip::no_window);
  return nullptr;
}

const Picture* find_picture(Machine& machine, Word number) {
  return machine.windows() != nullptr ? machine.resources.picture(number) : nullptr;
}

Size size_on_screen(Machine& machine, const Picture& picture) {
  const Area screen = machine.windows()->canvas().bounds();
  return machine.resources.scaled_size(picture, {screen.width, screen.height});
}

/// Where the operands of `draw_picture` or `erase_picture` put their picture.
std::optional<Layer> place_picture(Machine& machine, const Arguments& arguments) {
  machine.processor.charge(window_painting_steps);
  const Picture* picture = find_picture(machine, arguments[0]);
  if (picture == nullptr) {
    machine.processor.slip(Slip::no_picture);
    return std::nullopt;
  }
  const Size size = size_on_screen(machine, *picture);
  Layer layer = machine.windows()->place({arguments[1], arguments[2]}, size.width, size.height);
  layer.picture = arguments[0];
  layer.opaque = picture->opaque;
  return layer;
}

/// A short palette replaces only the first entries of the one that adaptive pictures take. So the
/// earlier pictures with longer palettes still count, and the others no longer do.
void take_palette(Machine& machine, Word number, const Picture& picture) {
  std::vector<Word>& palettes = machine.windows()->palettes();
  std::erase_if(palettes, [&](Word earlier) {
    const Picture* source = find_picture(machine, earlier);
    return source == nullptr || source->palette_size <= picture.palette_size;
  });
  palettes.push_back(number);
}

}  // namespace

void move_window(Machine& machine, const Arguments& arguments) {
  if (Window* window = find_window(machine, arguments[0])) {
    window->y = static_cast<Window::Units>(arguments[1]);
    window->x = static_cast<Window::Units>(arguments[2]);
  }
}

void window_size(Machine& machine, const Arguments& arguments) {
  if (Window* window = find_window(machine, arguments[0]))
    window->set_size(arguments[1], arguments[2]);
}

void window_style(Machine& machine, const Arguments& arguments) {
  Window* window = find_window(machine, arguments[0]);
  if (window == nullptr) return;
  const Word flags = arguments[1];
  switch (arguments[2]) {
    case 0: window->attributes = flags; break;
    case 1: window->attributes |= flags; break;
    case 2: window->attributes &= word(~flags); break;
    case 3: window->attributes ^= flags; break;
    default: break;
  }
}

void set_margins(Machine& machine, const Arguments& arguments) {
  if (Window* window = find_window(machine, arguments.get(2, current_window))) {
    window->set_margins(arguments[0], arguments[1]);
  }
}

void get_wind_prop(Machine& machine, const Arguments& arguments) {
  const Window* window = find_window(machine, arguments[0]);
  machine.processor.store(window != nullptr ? window->property(arguments[1]) : 0);
}

void put_wind_prop(Machine& machine, const Arguments& arguments) {
  if (Window* window = find_window(machine, arguments[0])) {
    window->set_property(arguments[1], arguments[2]);
  }
}

void scroll_window(Machine& machine, const Arguments& arguments) {
  if (find_window(machine, arguments[0]) == nullptr) return;
  machine.windows()->scroll(as_signed(arguments[0]), as_signed(arguments[1]));
  machine.processor.charge(window_painting_steps);
}

void mouse_window(Machine& machine, const Arguments& arguments) {
  if (WindowedScreen* screen = machine.windows()) screen->confine_mouse(as_signed(arguments[0]));
}

// The screen is shown only when the machine stops, so it is as if never buffered (8.8.7).
void buffer_screen(Machine& machine, const Arguments& /*arguments*/) { machine.processor.store(0); }

// Picture 0 can be drawn if the Blorb has one, but here 0 asks about the Blorb itself.
void picture_data(Machine& machine, const Arguments& arguments) {
  const auto answer = [&](int first, int second) {
    machine.memory.set_word(arguments[1], word(first));
    machine.memory.set_word(arguments[1] + 2, word(second));
  };
  if (arguments[0] == 0) {
    const auto count = machine.windows() != nullptr ? machine.resources.picture_count() : 0;
    answer(static_cast<int>(count), machine.resources.release());
    return machine.processor.branch(count > 0);
  }
  const Picture* picture = find_picture(machine, arguments[0]);
  if (picture != nullptr) {
    const Size size = size_on_screen(machine, *picture);
    answer(size.height, size.width);
  }
  machine.processor.branch(picture != nullptr);
}

void draw_picture(Machine& machine, const Arguments& arguments) {
  std::optional<Layer> layer = place_picture(machine, arguments);
  if (!layer) return;
  const Picture& picture = *find_picture(machine, arguments[0]);
  if (picture.format == Picture::Format::placeholder) return;
  if (machine.settings.interactive && !machine.settings.graphics &&
      machine.windows()->is_transcribed()) {
    machine.output.after_unseen_picture = true;
  }
  if (picture.adaptive) {
    layer->palettes = machine.windows()->palettes();
  } else if (picture.palette_size > 0) {
    take_palette(machine, arguments[0], picture);
  }
  machine.windows()->draw(std::move(*layer), machine.settings.sampler);
}

void erase_picture(Machine& machine, const Arguments& arguments) {
  if (const auto layer = place_picture(machine, arguments)) machine.windows()->erase(*layer);
}

}  // namespace twinlamp::zmachine::slow
