// The opcodes that read the keyboard and the mouse, and that play sounds.
#include <algorithm>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/machine/reading.hpp"
#include "twinlamp/zmachine/machine/sounds.hpp"
#include "twinlamp/zmachine/processor/slow_opcodes.hpp"

namespace twinlamp::zmachine::slow {

void read(Machine& machine, const Arguments& arguments) {
  const Memory& memory = machine.memory;
  Read& line = begin_read(machine, memory.version() >= 4 ? arguments[2] : 0, arguments[3]);
  line.wants_line = true;
  line.text_buffer = arguments[0];
  line.parse_buffer = arguments[1];
  if (memory.version() >= 5 && memory.byte(line.text_buffer + 1) != 0) {
    const int count = std::min(memory.byte(line.text_buffer + 1), memory.byte(line.text_buffer));
    if (count < memory.byte(line.text_buffer + 1)) machine.processor.slip(Slip::overfull_buffer);
    const auto* codes = reinterpret_cast<const char*>(memory.low() + line.text_buffer + 2);
    line.preloaded = machine.strings.characters().to_unicode({codes, codes + count});
    std::ranges::replace(line.preloaded, '\n', ' ');
  }
}

void read_char(Machine& machine, const Arguments& arguments) {
  begin_read(machine, arguments[1], arguments[2]);
}

void input_stream(Machine& machine, const Arguments& arguments) {
  Streams& streams = machine.surroundings.streams;
  if (arguments[0] == 0) {
    streams.replay.clear();
    streams.replayed = 0;
  } else if (arguments[0] == 1 && streams.replay.empty()) {
    machine.begin(FileRequest{FileRequest::Purpose::replay});
  }
}

void read_mouse(Machine& machine, const Arguments& arguments) {
  const Surroundings& now = machine.surroundings;
  Address address = arguments[0];
  for (const Word value : {now.mouse.y, now.mouse.x, word(now.mouse_clicked), word(0)}) {
    machine.memory.set_word(address, value);
    address += 2;
  }
}

// The header says that there are no menus.
void make_menu(Machine& machine, const Arguments& /*arguments*/) {
  machine.processor.branch(false);
}

void sound_effect(Machine& machine, const Arguments& arguments) {
  const Word levels = arguments.get(2, SoundEffect::loudest);
  const SoundEffect sound{.number = arguments.get(0, 1),
                          .effect = arguments.get(1, SoundEffect::start),
                          .volume = std::clamp(levels & 0xFF, 1, SoundEffect::loudest),
                          .repeats = std::max(levels >> 8, 1)};
  if (sound.effect < SoundEffect::prepare || sound.effect > SoundEffect::unload) return;
  control_sound(machine, sound, arguments[3]);
}

}  // namespace twinlamp::zmachine::slow
