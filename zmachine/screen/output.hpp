// What a machine has produced since it last stopped, apart from the screen that it keeps.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "twinlamp/zmachine/screen/canvas.hpp"
#include "twinlamp/zmachine/screen/pen.hpp"
#include "twinlamp/zmachine/screen/text_box.hpp"

namespace twinlamp::zmachine {

struct StyleChange {
  std::size_t offset = 0;
  Style style;
};

/// The main window was erased when the text had reached this offset.
struct Cleared {
  std::size_t offset = 0;
};

/// The screen as it stood where an interpreter would say [MORE].
struct PageFilled {
  Canvas canvas;
  std::vector<TextBox> boxes;
};

/// The operands of `sound_effect`. Numbers 1 and 2 are bleeps.
struct SoundEffect {
  enum Effect { prepare = 1, start, stop, unload };
  static constexpr int loudest = 8;
  static constexpr int for_ever = 255;

  int number = 0;
  int effect = start;
  int volume = 0;
  int repeats = 0;
  bool is_music = false;
  bool has_routine = false;
};

/// The first word of a line that is not in the dictionary, and is no number.
struct UnknownWord {
  std::string word;
};

struct FileRefused {
  std::string reason;
};

struct Slipped {
  std::string message;
};

using Event = std::variant<Cleared, PageFilled, SoundEffect, UnknownWord, FileRefused, Slipped>;

struct Output {
  std::string text;  ///< The main window's, in UTF-8 and unwrapped.
  std::vector<StyleChange> styles;
  std::vector<Event> events;
  std::string transcript;
  std::string recording;
  /// A picture that the player cannot see has been drawn in the text, and nothing printed since.
  bool after_unseen_picture = false;
  std::vector<Address> strings;  ///< Those printed, if they are being traced.

  /// The pen's text is made fixed-pitch too if `fixed_pitch` is set.
  void write(std::string_view utf8, const Pen& pen, bool fixed_pitch = false) {
    if (fixed_pitch || pen.font != Pen::normal || pen.style != style_) [[unlikely]] {
      return write_in_new_style(utf8, fixed_pitch ? pen.with_fixed_pitch() : pen);
    }
    utf8.size() == 1 ? text += utf8[0] : text += utf8;
  }
  /// A story that loops cannot fill memory with events: past a limit, they are dropped.
  bool has_room_for_event() const { return events.size() < 1000; }
  void report(Event event);
  void clear();

 private:
  void write_in_new_style(std::string_view utf8, Pen pen);
  void set_style(const Style& style);

  Style style_;  ///< That of the last change in `styles`.
};

}  // namespace twinlamp::zmachine
