#include "twinlamp/zmachine/machine/printing.hpp"

#include <algorithm>
#include <tuple>

#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::size_t deepest_memory_streams = 16;

void write_codes(Memory& memory, Address address, std::string_view codes) {
  for (const Byte code : codes) memory.set_byte(address++, code);
}

void print_to_memory(Memory& memory, MemoryStream& stream, std::string_view codes) {
  for (const Byte code : codes) {
    if (code != 0) memory.set_byte(stream.table + 2 + stream.length++, code);
  }
}

void print_to_windows(Machine& machine, std::string_view codes, std::string_view utf8) {
  WindowedScreen& screen = *machine.windows();
  machine.processor.charge(10 * static_cast<int>(utf8.size()));
  const CharacterSet& characters = machine.strings.characters();
  // A tab indents at the start of a line, and is a space anywhere else (3.8.2.3).
  const std::size_t length = codes.size();
  for (std::size_t tab = codes.find('\t'); tab != std::string_view::npos; tab = codes.find('\t')) {
    screen.print(characters.to_unicode(codes.substr(0, tab)), machine.output);
    screen.print(screen.is_at_line_start() ? characters.to_unicode("\t") : " ", machine.output);
    codes.remove_prefix(tab + 1);
  }
  codes.size() == length ? screen.print(utf8, machine.output)
                         : screen.print(characters.to_unicode(codes), machine.output);
  if (screen.interrupt_is_due()) machine.processor.stop();
}

/// Rewrites a table as counted lines, and then a count of 0.
void break_into_lines(Memory& memory, const MemoryStream& stream) {
  Zscii codes;
  for (Address i = 0; i < stream.length; ++i) {
    codes += static_cast<char>(memory.byte(stream.table + 2 + i));
  }
  Address address = stream.table;
  for (std::string_view rest = codes; !rest.empty();) {
    std::size_t end = std::min(rest.find(zscii::newline), rest.size());
    std::size_t gap = 1;
    if (end > stream.wrap_columns) {
      end = rest.rfind(' ', stream.wrap_columns);
      if (end == std::string_view::npos) std::tie(end, gap) = std::pair(stream.wrap_columns, 0);
    }
    // An empty line would read as the end of the table.
    const std::string_view line = end == 0 ? " " : rest.substr(0, end);
    memory.set_word(address, word(line.size()));
    write_codes(memory, address + 2, line);
    address += 2 + word(line.size());
    rest.remove_prefix(std::min(end + gap, rest.size()));
  }
  memory.set_word(address, 0);
}

}  // namespace

void print_to_streams(Machine& machine, std::string_view codes, std::string_view utf8) {
  Streams& streams = machine.surroundings.streams;
  if (!streams.to_memory.empty())
    return print_to_memory(machine.memory, streams.to_memory.back(), codes);
  const Word flags = machine.memory.flags2();
  if ((flags & header::transcripting) != 0) transcribe(machine, utf8);
  if (!streams.to_screen) return;
  if (auto* split = std::get_if<SplitScreen>(&machine.surroundings.screen)) {
    return split->print(utf8, (flags & header::fixed_pitch) != 0, machine.output);
  }
  print_to_windows(machine, codes, utf8);
}

void transcribe(Machine& machine, std::string_view utf8) {
  if ((machine.memory.flags2() & header::transcripting) != 0 &&
      machine.on_screen([](auto& screen) { return screen.is_transcribed(); })) {
    machine.output.transcript += utf8;
  }
}

void open_memory_stream(Machine& machine, Word table, Word wrap_columns) {
  std::vector<MemoryStream>& open = machine.surroundings.streams.to_memory;
  if (open.size() >= deepest_memory_streams) throw Fault("it opened a 17th memory stream");
  open.push_back({table, 0, wrap_columns});
}

void close_memory_stream(Machine& machine) {
  std::vector<MemoryStream>& open = machine.surroundings.streams.to_memory;
  if (open.empty()) return;
  const MemoryStream stream = open.back();
  open.pop_back();
  Memory& memory = machine.memory;
  if (memory.version() == 6)
    memory.set_word(header::printed_width, word(stream.length * font_width));
  if (stream.wrap_columns == 0) return memory.set_word(stream.table, stream.length);
  break_into_lines(memory, stream);
}

}  // namespace twinlamp::zmachine
