// The ZSCII codes of the keys that are no characters, as stories and recordings give them.
#pragma once

#include <optional>

#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp {

/// The named keys up to the keypad are in the same order as their codes.
inline constexpr int named_key_offset = static_cast<int>(Key::up) - zmachine::zscii::cursor_up;
static_assert(static_cast<int>(Key::keypad9) == zmachine::zscii::keypad9 + named_key_offset);

inline std::optional<Key> key_with_code(int code) {
  namespace zscii = zmachine::zscii;
  if (code == zscii::click) return Key::click;
  if (code == zscii::double_click) return Key::double_click;
  if (code < zscii::cursor_up || code > zscii::keypad9) return std::nullopt;
  return static_cast<Key>(code + named_key_offset);
}

inline std::optional<zmachine::Byte> code_of_key(Key key) {
  if (key == Key::click) return zmachine::zscii::click;
  if (key == Key::double_click) return zmachine::zscii::double_click;
  if (key < Key::up || key > Key::keypad9) return std::nullopt;
  return static_cast<zmachine::Byte>(static_cast<int>(key) - named_key_offset);
}

}  // namespace twinlamp
