// The opcodes that print, and that choose where printing goes.
#include <algorithm>
#include <cstdlib>
#include <string>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/machine/printing.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"
#include "twinlamp/zmachine/text/unicode.hpp"

// The commonest are flattened: all that they call is inlined, down to the appending of the text.
namespace twinlamp::zmachine::slow {
namespace {

[[gnu::flatten]] void print_string(Machine& machine, Address address) {
  constexpr std::size_t most_traced = 1 << 20;
  if (machine.settings.trace && machine.output.strings.size() < most_traced) {
    machine.output.strings.push_back(address);
  }
  zmachine::print(machine, machine.strings.string_at(address));
}

[[gnu::noinline]] void print_codes(Machine& machine, std::string_view codes) {
  zmachine::print(machine, machine.strings.from_codes(codes));
}

void print_bytes(Machine& machine, Word address, Word count) {
  Zscii codes;
  for (int i = 0; i < count; ++i)
    codes += static_cast<char>(machine.memory.byte(word(address + i)));
  print_codes(machine, codes);
}

/// The width that `output_stream 3` is to wrap to: a window's, or a negated number of pixels.
Word wrap_columns(Machine& machine, const Arguments& arguments) {
  WindowedScreen* screen = machine.windows();
  if (screen == nullptr || arguments.count < 3) return 0;
  const int width = as_signed(arguments[2]);
  if (width < 0) return word(std::max(-width / font_width, 1));
  const Window& window = screen->window(screen->has_window(width) ? width : current_window);
  return word(std::max((window.width - window.left_margin - window.right_margin) / font_width, 1));
}

}  // namespace

void print(Machine& machine, const Arguments& /*arguments*/) {
  print_string(machine, machine.processor.instruction().tail);
}

// The decoder puts the return after it.
void print_ret(Machine& machine, const Arguments& arguments) {
  print(machine, arguments);
  new_line(machine, arguments);
}

void print_addr(Machine& machine, const Arguments& arguments) {
  print_string(machine, arguments[0]);
}

void print_paddr(Machine& machine, const Arguments& arguments) {
  print_string(machine, machine.story.string_address(arguments[0]));
}

[[gnu::flatten]] void print_obj(Machine& machine, const Arguments& arguments) {
  const ObjectTable& objects = machine.processor.objects();
  if (!objects.contains(arguments[0])) return machine.processor.slip(Slip::no_object);
  zmachine::print(machine, machine.strings.counted_string_at(objects.property_table(arguments[0])));
}

[[gnu::flatten]] void new_line(Machine& machine, const Arguments& /*arguments*/) {
  zmachine::print(machine, "\r", "\n");
}

[[gnu::flatten]] void print_char(Machine& machine, const Arguments& arguments) {
  const char code = arguments[0] > 255 ? '?' : static_cast<char>(arguments[0]);
  // Status lines are padded a space at a time, which makes this the commonest way to print.
  if (zscii::is_ascii(code)) return zmachine::print(machine, {&code, 1}, {&code, 1});
  print_codes(machine, {&code, 1});
}

void print_num(Machine& machine, const Arguments& arguments) {
  const std::string digits = std::to_string(as_signed(arguments[0]));
  zmachine::print(machine, digits, digits);
}

void print_unicode(Machine& machine, const Arguments& arguments) {
  const char32_t character = is_printable(arguments[0]) ? arguments[0] : '?';
  const auto code =
      static_cast<char>(machine.strings.characters().from_unicode(character).value_or('?'));
  std::string utf8;
  append_utf8(utf8, character);
  zmachine::print(machine, {&code, 1}, utf8);
}

void check_unicode(Machine& machine, const Arguments& arguments) {
  const bool can_type = machine.strings.characters().from_unicode(arguments[0]).has_value();
  machine.processor.store((is_printable(arguments[0]) ? 1 : 0) | (can_type ? 2 : 0));
}

void print_table(Machine& machine, const Arguments& arguments) {
  const Word width = std::min<Word>(arguments[1], 1024);
  const Word height = std::min<Word>(arguments.get(2, 1), 1024);
  const auto cursor = [&] {
    return machine.on_screen([&](auto& screen) { return screen.cursor(machine.output); });
  };
  const int left = height > 1 ? cursor().x : 0;
  for (int row = 0; row < height; ++row) {
    if (row > 0) {
      new_line(machine, arguments);
      machine.on_screen(
          [&](auto& screen) { screen.move_cursor(0, left, current_window, machine.output); });
    }
    print_bytes(machine, word(arguments[0] + row * (arguments[1] + arguments[3])), width);
  }
  machine.processor.charge(10 * height);
}

void print_form(Machine& machine, const Arguments& arguments) {
  for (Address line = arguments[0]; line <= 0xFFFF && machine.memory.word(line) != 0;) {
    if (line != arguments[0]) new_line(machine, arguments);
    const Word length = machine.memory.word(line);
    print_bytes(machine, word(line + 2), length);
    line += 2 + length;
  }
}

void output_stream(Machine& machine, const Arguments& arguments) {
  Streams& streams = machine.surroundings.streams;
  const bool on = as_signed(arguments[0]) > 0;
  switch (std::abs(as_signed(arguments[0]))) {
    case 1: streams.to_screen = on; break;
    case 2:
      // The machine asks for a file when it sees the bit, however the story has set it.
      machine.memory.set_flags2(header::transcripting, on);
      machine.processor.stop();
      break;
    case 3:
      if (!on) return close_memory_stream(machine);
      return open_memory_stream(machine, arguments[1], wrap_columns(machine, arguments));
    case 4:
      if (on && !streams.recording) return machine.begin(FileRequest{FileRequest::Purpose::record});
      streams.recording = on;
      break;
    default: break;
  }
}

}  // namespace twinlamp::zmachine::slow
