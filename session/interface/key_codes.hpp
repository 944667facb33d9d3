// The numbers by which scripts and recordings give keys, as in `look[133]`. They are those of the
// Z-machine's character set (Standard, 3.8), so Frotz's recordings are scripts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "twinlamp/session/interface/input.hpp"

namespace twinlamp {

namespace key_code {
/// The named keys from `Key::up` to `Key::keypad9` have these and the codes between, in order.
inline constexpr int up = 129;
inline constexpr int keypad9 = 154;
inline constexpr int double_click = 253;
inline constexpr int click = 254;

/// The letters beyond ASCII that have codes, in order from `first_letter`.
inline constexpr int first_letter = 155;
inline constexpr std::u16string_view letters =
    u"äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿";
}  // namespace key_code

inline constexpr int named_key_offset = static_cast<int>(Key::up) - key_code::up;
static_assert(static_cast<int>(Key::keypad9) == key_code::keypad9 + named_key_offset);

inline std::optional<Key> key_with_code(int code) {
  if (code == key_code::click) return Key::click;
  if (code == key_code::double_click) return Key::double_click;
  if (code < key_code::up || code > key_code::keypad9) return std::nullopt;
  return static_cast<Key>(code + named_key_offset);
}

inline std::optional<std::uint8_t> code_of_key(Key key) {
  if (key == Key::click) return key_code::click;
  if (key == Key::double_click) return key_code::double_click;
  if (key < Key::up || key > Key::keypad9) return std::nullopt;
  return static_cast<std::uint8_t>(static_cast<int>(key) - named_key_offset);
}

inline std::optional<char32_t> letter_with_code(int code) {
  const auto index = static_cast<std::size_t>(code - key_code::first_letter);
  if (index >= key_code::letters.size()) return std::nullopt;
  return key_code::letters[index];
}

}  // namespace twinlamp
