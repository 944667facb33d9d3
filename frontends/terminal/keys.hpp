// What can wake the terminal: the keys that a story knows, and others that only Twinlamp uses.
#pragma once

#include "twinlamp/session/interface/input.hpp"

namespace twinlamp::frontends {

constexpr Key control(char letter) { return Key{static_cast<char32_t>(letter & 0x1F)}; }

constexpr Key function_key(int number) {
  return Key{static_cast<char32_t>(static_cast<int>(Key::f1) + number - 1)};
}

namespace keys {

inline constexpr Key tab = control('i');
inline constexpr Key home{0x120000};
inline constexpr Key end{0x120001};
inline constexpr Key page_up{0x120002};
inline constexpr Key page_down{0x120003};
inline constexpr Key del{0x120004};
inline constexpr Key word_left{0x120005};
inline constexpr Key word_right{0x120006};
inline constexpr Key wheel_up{0x120007};
inline constexpr Key wheel_down{0x120008};
inline constexpr Key right_click{0x120009};

// These are no keys, but end a wait for one.
inline constexpr Key redraw{0x130000};
inline constexpr Key timed_out{0x130001};
inline constexpr Key files_changed{0x130002};
inline constexpr Key sound_ended{0x130003};

}  // namespace keys

struct Stroke {
  Key key = keys::redraw;
  Position pointer;  ///< Of a click.
  bool alt = false;
  bool pasted = false;
  bool on_keypad = false;  ///< Of a digit.

  /// The key as a story would have it, for a story can tell the keypad's digits from the others.
  Key story_key() const {
    if (!on_keypad) return key;
    return Key{static_cast<char32_t>(Key::keypad0) + static_cast<char32_t>(key) - U'0'};
  }
  bool is(char32_t character) const { return !alt && key == Key{character}; }
  bool is_text() const {
    return !alt && key >= Key{U' '} && key < Key::up && (key < Key{0x7F} || key > Key{0x9F});
  }
  bool is_click() const { return twinlamp::is_click(key); }
  bool is_key() const { return key < keys::redraw; }
};

}  // namespace twinlamp::frontends
