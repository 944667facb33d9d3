#include "twinlamp/session/cartridges/story/story_replies.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/story/story_screen.hpp"
#include "twinlamp/session/cartridges/story/whole_screen.hpp"
#include "twinlamp/session/interface/key_codes.hpp"
#include "twinlamp/zmachine/machine/reading.hpp"

namespace twinlamp {
namespace {

// Scripts give keys by the machine's own codes, but `interface/` cannot include the machine.
static_assert(key_code::up == zmachine::zscii::cursor_up &&
              key_code::click == zmachine::zscii::click);
static_assert(key_code::letters == zmachine::zscii::default_extra);

namespace z = zmachine;

static_assert(static_cast<int>(FilePurpose::replay) ==
              static_cast<int>(z::FileRequest::Purpose::replay));

z::Byte to_code(const z::Machine& machine, Key key) {
  const auto character = static_cast<char32_t>(key);
  if (const auto code = code_of_key(key)) return *code;
  if (key == Key::enter || character == '\n') return z::zscii::newline;
  if (key == Key::backspace || character == 0x7F) return z::zscii::backspace;
  if (key == Key::escape) return z::zscii::escape;
  return machine.strings.characters().from_unicode(character).value_or('?');
}

Event to_event(const z::Cleared& cleared) { return Cleared{cleared.offset}; }
Event to_event(const z::PageFilled& page) {
  return PageFilled{whole_screen(page.canvas, page.boxes)};
}
Event to_event(const z::UnknownWord& unknown) { return Missed{unknown.word}; }
Event to_event(const z::FileRefused& refused) { return FileRefused{refused.reason}; }
Event to_event(const z::Slipped& slip) { return Slip{slip.message}; }

Event to_event(const z::SoundEffect& sound) {
  if (sound.number == 1 || sound.number == 2) return Bleep{sound.number == 1};
  return Sound{static_cast<Sound::Action>(sound.effect - z::SoundEffect::prepare),
               sound.number,
               sound.volume,
               sound.repeats,
               sound.is_music ? SoundChannel::music : SoundChannel::effect,
               sound.has_routine};
}

void set_read_wait(const z::Machine& machine, const z::Read& read, Wait& wait) {
  const int timeout_ms = read.tenths * 100;
  if (!read.wants_line) return void(wait = KeyWait{timeout_ms});
  auto* last = std::get_if<LineWait>(&wait);
  LineWait& line = last != nullptr ? *last : wait.emplace<LineWait>();
  const std::string& start = read.continued ? read.typed : read.preloaded;
  if (line.preloaded != start) line.preloaded = start;
  line.max_length = static_cast<std::size_t>(z::line_capacity(machine.memory, read.text_buffer));
  line.timeout_ms = timeout_ms;
  line.continued = read.continued;
  line.terminators.clear();
  for (const z::Byte code : z::terminating_keys(machine.memory)) {
    if (const auto key = key_with_code(code)) line.terminators.push_back(*key);
  }
}

}  // namespace

z::Keystroke to_keystroke(const z::Machine& machine, const KeyPress& press) {
  // In version 6, a click lands on the middle of its cell.
  const bool pixels = machine.story.version() == 6;
  const auto units = [&](int cell, int size) {
    cell = std::clamp(cell, 0, 255);
    return z::word(pixels ? cell * size + size / 2 + 1 : cell + 1);
  };
  return {to_code(machine, press.key),
          {units(press.pointer.row, cell_height), units(press.pointer.column, cell_width)}};
}

z::Keystroke to_terminator(const z::Machine& machine, const KeyPress& press) {
  if (press.key == Key::enter) return {};
  const z::Keystroke key = to_keystroke(machine, press);
  const std::vector<z::Byte> listed = z::terminating_keys(machine.memory);
  return std::ranges::count(listed, key.code) != 0 ? key : z::Keystroke{};
}

void move_output(z::Output& output, Reply& reply) {
  reply.main.text.swap(output.text);
  if (!output.transcript.empty()) reply.transcript.swap(output.transcript);
  if (!output.recording.empty()) reply.recording.swap(output.recording);
  for (const z::StyleChange& change : output.styles) {
    reply.main.styles.push_back({change.offset, to_style(change.style)});
  }
  for (const z::Event& event : output.events) {
    reply.events.push_back(std::visit([](const auto& kind) { return to_event(kind); }, event));
  }
  for (const z::Address address : output.strings) reply.passages.push_back(PassageId{address});
  output.clear();
}

void set_wait(const z::Machine& machine, Wait& wait) {
  const z::Activity& activity = machine.activity();
  if (const auto* read = std::get_if<z::Read>(&activity)) {
    set_read_wait(machine, *read, wait);
  } else if (const auto* request = std::get_if<z::FileRequest>(&activity)) {
    wait = FileWait{static_cast<FilePurpose>(request->purpose), request->name, request->ask_player,
                    request->contents};
  } else if (const auto* crashed = std::get_if<z::Crashed>(&activity)) {
    wait = Faulted{"the story faulted " + crashed->message};
  } else {
    wait = std::holds_alternative<z::Running>(activity) ? Wait(Paused{}) : Ended{};
  }
}

}  // namespace twinlamp
