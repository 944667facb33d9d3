#include "twinlamp/zmachine/machine/reading.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "twinlamp/zmachine/formats/recording.hpp"
#include "twinlamp/zmachine/machine/printing.hpp"
#include "twinlamp/zmachine/machine/sounds.hpp"
#include "twinlamp/zmachine/text/dictionary.hpp"
#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr Byte timed_out = 0;

void record(Machine& machine, std::string_view text, Keystroke key) {
  if (machine.surroundings.streams.recording) {
    machine.output.recording += write_recorded_input({std::string(text), key.code, key.mouse},
                                                     machine.strings.characters());
  }
}

/// False for a click outside the mouse's window, which leaves the read waiting.
inline bool accept(Machine& machine, Keystroke key) {
  const bool clicked = zscii::is_click(key.code);
  if (clicked) {
    if (machine.windows() != nullptr && !machine.windows()->accepts_click(key.mouse)) return false;
    machine.surroundings.mouse = key.mouse;
    machine.memory.set_extension(header::Extension::mouse_x, key.mouse.x);
    machine.memory.set_extension(header::Extension::mouse_y, key.mouse.y);
  }
  machine.surroundings.mouse_clicked = clicked;
  machine.on_screen([](auto& screen) { screen.note_input(); });
  return true;
}

/// Stores as much of the text as there is room for.
inline void store_line(Machine& machine, const Read& read, std::string_view text) {
  Memory& memory = machine.memory;
  const CharacterSet& characters = machine.strings.characters();
  const bool counted = memory.version() >= 5;
  const Address start = read.text_buffer + (counted ? 2 : 1);
  const Address limit = start + line_capacity(memory, read.text_buffer);
  Address end = start;
  while (end < limit && !text.empty())
    memory.set_byte(end++, characters.typed(take_character(text)));
  counted ? memory.set_byte(start - 1, static_cast<Byte>(end - start)) : memory.set_byte(end, 0);
}

/// The frontend echoes in the flowing text, and the machine everywhere else.
bool needs_echo(const Machine& machine) {
  const auto* split = std::get_if<SplitScreen>(&machine.surroundings.screen);
  return split == nullptr || split->in_upper_window() ||
         (machine.memory.flags2() & header::transcripting) != 0;
}

void echo(Machine& machine, const Read& read, std::string_view text, bool new_line) {
  std::string shown;
  for (int room = line_capacity(machine.memory, read.text_buffer); room > 0 && !text.empty();
       --room) {
    const char32_t character = take_character(text);
    append_utf8(shown, is_printable(character) && character <= 0xFFFF ? character : '?');
  }
  if (new_line) shown += '\n';
  const auto preloaded =
      static_cast<int>(machine.strings.characters().typed(read.preloaded).size());
  machine.on_screen([&](auto& screen) { screen.echo(shown, preloaded, machine.output); });
  if (machine.windows() != nullptr) return;  // In version 6 the story writes the transcript.
  transcribe(machine,
             shown.starts_with(read.preloaded) ? shown.substr(read.preloaded.size()) : shown);
}

inline void resume_story(Machine& machine, const Read& read, Byte result) {
  std::optional<Instruction>& last = machine.last_read;
  if (!last || last->address != read.instruction || last->address < machine.memory.dynamic_size()) {
    last = parse_instruction(machine.memory, read.instruction);
  }
  const Instruction& instruction = *last;
  machine.surroundings.activity.emplace<Running>();
  if (instruction.result) return machine.processor.store_at(instruction.tail, result);
  machine.processor.jump(instruction.next);
}

void replay_input(Machine& machine, Read& read) {
  Streams& streams = machine.surroundings.streams;
  const CharacterSet& characters = machine.strings.characters();
  std::string_view rest = std::string_view(streams.replay).substr(streams.replayed);
  const RecordedInput input = take_recorded_input(rest, characters);
  streams.replayed = static_cast<Address>(streams.replay.size() - rest.size());
  if (rest.empty()) std::tie(streams.replay, streams.replayed) = std::pair("", 0);

  Keystroke key{input.terminator, input.mouse};
  if (key.code == timed_out) return run_timer(machine, read, input.text);
  if (!read.wants_line) {
    std::string_view text = input.text;
    if (!text.empty()) key.code = characters.from_unicode(take_character(text)).value_or('?');
    return finish_key(machine, read, key);
  }
  // No frontend has seen this line, so it is shown here.
  if (const auto* split = std::get_if<SplitScreen>(&machine.surroundings.screen);
      split == nullptr || !split->in_upper_window()) {
    machine.output.text +=
        input.text.substr(input.text.starts_with(read.preloaded) ? read.preloaded.size() : 0);
    if (key.code == zscii::newline) machine.output.text += '\n';
  }
  finish_line(machine, read, input.text, key);
}

}  // namespace

int line_capacity(const Memory& memory, Word text_buffer) {
  return std::max(memory.byte(text_buffer) - (memory.version() >= 5 ? 0 : 1), 0);
}

std::vector<Byte> terminating_keys(const Memory& memory) {
  constexpr Byte any_function_key = 255;
  std::vector<Byte> keys;
  Address address = memory.version() >= 5 ? memory.word(header::terminating_keys) : 0;
  for (; address != 0 && memory.byte(address) != 0 && keys.size() < 255; ++address) {
    const Byte listed = memory.byte(address);
    if (zscii::is_function_key(listed)) keys.push_back(listed);
    if (listed != any_function_key) continue;
    keys.clear();
    for (Byte key = 0; key < any_function_key; ++key) {
      if (zscii::is_function_key(key)) keys.push_back(key);
    }
    break;
  }
  return keys;
}

Read& begin_read(Machine& machine, Word tenths, Word timer_routine) {
  Read& read = machine.surroundings.activity.emplace<Read>();
  read.instruction = machine.processor.instruction().address;
  if (tenths != 0 && timer_routine != 0) {
    read.tenths = tenths;
    read.timer_routine = timer_routine;
  }
  machine.processor.stop();
  return read;
}

void play_recorded_input(Machine& machine) {
  Activity& activity = machine.surroundings.activity;
  while (!machine.surroundings.streams.replay.empty() && std::holds_alternative<Read>(activity)) {
    replay_input(machine, std::get<Read>(activity));
  }
}

void finish_line(Machine& machine, const Read& read, std::string_view text, Keystroke terminator) {
  if (!accept(machine, terminator)) {
    Read waiting = read;
    waiting.continued = true;
    waiting.typed = text;
    machine.surroundings.activity = std::move(waiting);
    return;
  }
  record(machine, text, terminator);
  if (needs_echo(machine)) echo(machine, read, text, terminator.code == zscii::newline);
  store_line(machine, read, text);
  if (read.parse_buffer != 0) {
    const Alphabet& alphabet = machine.strings.alphabet();
    const std::string_view unknown =
        tokenise(machine.memory, alphabet, machine.strings.dictionary(), read.text_buffer,
                 read.parse_buffer);
    if (!unknown.empty())
      machine.output.report(UnknownWord{machine.strings.from_codes(unknown).utf8});
  }
  resume_story(machine, read, terminator.code);
  end_sounds_for_script(machine);
}

void finish_key(Machine& machine, const Read& read, Keystroke key) {
  if (!accept(machine, key)) return;
  const bool character = key.code > ' ' && key.code <= '~';
  record(machine, character ? std::string(1, static_cast<char>(key.code)) : "",
         character ? Keystroke{} : key);
  resume_story(machine, read, key.code);
  end_sounds_for_script(machine);
}

void run_timer(Machine& machine, Read& read, std::string_view typed) {
  read.continued = true;
  read.typed = typed;
  if (read.timer_routine == 0) return;
  record(machine, typed, {timed_out});
  if (WindowedScreen* screen = machine.windows()) screen->note_input();  // The page has been read.
  machine.interrupt(Interrupt::Cause::timer, read.timer_routine);
}

void abandon_read(Machine& machine, const Read& read) {
  if (read.wants_line) {
    if (needs_echo(machine)) echo(machine, read, read.typed, false);
    store_line(machine, read, "");
    if (read.parse_buffer != 0) machine.memory.set_byte(read.parse_buffer + 1, 0);
  }
  resume_story(machine, read, timed_out);
}

}  // namespace twinlamp::zmachine
