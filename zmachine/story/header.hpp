// Where the fields of a story's header are (Standard, section 11).
#pragma once

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine::header {

inline constexpr Address version = 0x00;
inline constexpr Address flags1 = 0x01;
inline constexpr Address release = 0x02;
inline constexpr Address high_memory = 0x04;
inline constexpr Address start = 0x06;
inline constexpr Address dictionary = 0x08;
inline constexpr Address objects = 0x0A;
inline constexpr Address globals = 0x0C;
inline constexpr Address static_memory = 0x0E;
inline constexpr Address flags2 = 0x10;
inline constexpr Address serial = 0x12;
inline constexpr Address abbreviations = 0x18;
inline constexpr Address file_length = 0x1A;
inline constexpr Address checksum = 0x1C;
inline constexpr Address interpreter_number = 0x1E;
inline constexpr Address interpreter_version = 0x1F;
inline constexpr Address screen_rows = 0x20;
inline constexpr Address screen_columns = 0x21;
inline constexpr Address screen_width = 0x22;
inline constexpr Address screen_height = 0x24;
inline constexpr Address font_size = 0x26;
inline constexpr Address routines_offset = 0x28;
inline constexpr Address strings_offset = 0x2A;
inline constexpr Address default_background = 0x2C;
inline constexpr Address default_foreground = 0x2D;
inline constexpr Address terminating_keys = 0x2E;
inline constexpr Address printed_width = 0x30;
inline constexpr Address standard_revision = 0x32;
inline constexpr Address alphabet = 0x34;
inline constexpr Address extension = 0x36;
inline constexpr Address compiler_version = 0x3C;
inline constexpr Address size = 0x40;

/// The words of the header's extension table.
enum class Extension {
  mouse_x = 1,
  mouse_y,
  unicode_table,
  flags3,
  true_foreground,
  true_background,
};

/// In Flags 1: the status line shows a time and not a score. It is the story's to set, except in
/// version 6, where the bit has another meaning.
inline constexpr Byte time_game = 0x02;

// The bits of Flags 2.
inline constexpr Word transcripting = 0x001;
inline constexpr Word fixed_pitch = 0x002;
inline constexpr Word redraw = 0x004;
inline constexpr Word wants_pictures = 0x008;
inline constexpr Word wants_mouse = 0x020;
inline constexpr Word wants_sound = 0x080;
inline constexpr Word wants_menus = 0x100;

}  // namespace twinlamp::zmachine::header
