#include "twinlamp/zmachine/machine/capabilities.hpp"

#include <optional>

#include "twinlamp/zmachine/machine/machine.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp::zmachine {
namespace {

// Flags 1 in version 3.
constexpr Byte no_status_line = 0x10;
constexpr Byte can_split = 0x20;
constexpr Byte variable_pitch = 0x40;

// Flags 1 from version 4.
constexpr Byte colours = 0x01;
constexpr Byte pictures = 0x02;
constexpr Byte text_styles = 0x1C;
constexpr Byte sounds = 0x20;
constexpr Byte timed_input = 0x80;

constexpr Word transparency = 1;

/// Infocom's stories behave by the computer that they think they are on. The usual answers are
/// dfrotz's, so that transcripts agree; and the version 6 Blorbs hold the IBM PC's pictures.
Byte interpreter_number(const Machine& machine) {
  const Settings& settings = machine.settings;
  if (settings.interpreter_number) return *settings.interpreter_number;
  std::optional<Interpreter> best;
  if (const auto* known =
          settings.interactive ? find_in_catalogue(machine.story.identity()) : nullptr) {
    best = settings.graphics ? known->quirks.interpreter_on_screen
                             : known->quirks.interpreter_in_plain_text;
  }
  const bool version6 = machine.story.version() == 6;
  return static_cast<Byte>(
      best.value_or(version6 ? Interpreter::ibm_pc : Interpreter::decsystem20));
}

void announce_colours(Memory& memory, const Settings& settings) {
  memory.set_byte(header::default_background, colour::nearest_number(settings.background));
  memory.set_byte(header::default_foreground, colour::nearest_number(settings.foreground));
  memory.set_extension(header::Extension::true_background, settings.background);
  memory.set_extension(header::Extension::true_foreground, settings.foreground);
}

void announce_screen(Machine& machine) {
  Memory& memory = machine.memory;
  const Dimensions size = machine.on_screen([](auto& screen) { return screen.size(); });
  memory.set_byte(header::screen_rows, size.rows);
  memory.set_byte(header::screen_columns, size.columns);
  if (memory.version() < 5) return;

  const bool pixels = memory.version() == 6;
  memory.set_word(header::screen_width, word(size.columns * (pixels ? font_width : 1)));
  memory.set_word(header::screen_height, word(size.rows * (pixels ? font_height : 1)));
  memory.set_word(header::font_size, pixels ? font_height << 8 | font_width : 0x0101);
  announce_colours(memory, machine.settings);
  memory.set_extension(header::Extension::flags3,
                       pixels ? memory.extension(header::Extension::flags3) & transparency : 0);
}

}  // namespace

void announce_capabilities(Machine& machine) {
  Memory& memory = machine.memory;
  const int version = memory.version();
  memory.set_word(header::standard_revision, 0x0101);
  if (version < 3) return;
  if (version == 3) {
    const Byte flags = memory.byte(header::flags1) & ~(no_status_line | variable_pitch);
    return memory.set_byte(header::flags1, flags | can_split);
  }

  const bool has_pictures = machine.settings.graphics && machine.resources.picture_count() > 0;
  const bool has_sounds = machine.resources.has_sounds();
  Byte flags = text_styles | timed_input;
  if (version != 6) {
    // A saved game may come from an interpreter that cleared the bit.
    const Byte own = machine.story.bytes()[header::flags1] | memory.byte(header::flags1);
    flags |= own & header::time_game;
  }
  if (version >= 5) flags |= colours;
  if (version == 6 && has_pictures) flags |= pictures;
  if (version == 6 && has_sounds) flags |= sounds;
  memory.set_byte(header::flags1, flags);
  memory.set_byte(header::interpreter_number, interpreter_number(machine));
  memory.set_byte(header::interpreter_version, 'F');
  announce_screen(machine);
  if (version < 5) return;

  // Each wish is read from the story, since a save may come from where it was refused. In version
  // 5, the pictures are those of font 3.
  Word granted = version != 6 || has_pictures ? header::wants_pictures : 0;
  if (machine.settings.graphics) granted |= header::wants_mouse;
  if (has_sounds) granted |= header::wants_sound;
  memory.set_flags2(
      header::wants_pictures | header::wants_mouse | header::wants_sound | header::wants_menus,
      false);
  memory.set_flags2(machine.story.header_word(header::flags2) & granted, true);
}

}  // namespace twinlamp::zmachine
