// ZSCII, the Z-machine's character set, and a story's own mapping of it to Unicode (3.8).
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/zmachine/story/memory.hpp"
#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {

/// Text with one ZSCII code a byte. No code above 255 has a meaning.
using Zscii = std::string;

namespace zscii {
inline constexpr Byte backspace = 8;
inline constexpr Byte newline = 13;
inline constexpr Byte escape = 27;
inline constexpr Byte cursor_up = 129;  ///< The other arrows, F1 to F12 and the keypad follow.
inline constexpr Byte keypad9 = 154;
inline constexpr Byte first_extra = 155;
inline constexpr Byte last_extra = 251;
inline constexpr Byte double_click = 253;
inline constexpr Byte click = 254;

/// The characters from `first_extra` on, in a story that has no table of its own (3.8.5.3).
inline constexpr std::u16string_view default_extra =
    u"äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿";

/// Whether it is a character that has the same code in Unicode.
constexpr bool is_ascii(char32_t code) { return code >= ' ' && code <= '~'; }

constexpr bool is_function_key(Byte code) {
  return (code >= cursor_up && code <= keypad9) || (code > last_extra && code <= click);
}

constexpr bool is_click(Byte code) { return code == click || code == double_click; }
}  // namespace zscii

class CharacterSet {
 public:
  explicit CharacterSet(const Memory& memory);

  /// Appends UTF-8 that holds no control character but the line feed.
  void append_unicode(std::string& text, std::string_view codes) const;
  std::string to_unicode(std::string_view codes) const;

  /// Empty if the story has no code for this character.
  std::optional<Byte> from_unicode(char32_t character) const;

  /// What is typed, as a story receives it: in lower case, and with a plainer character or else '?'
  /// for one that it has no code for.
  Byte typed(char32_t character) const {
    return zscii::is_ascii(character) ? static_cast<Byte>(lower_case(character))
                                      : typed_beyond_ascii(character);
  }
  Zscii typed(std::string_view utf8) const;

  bool operator==(const CharacterSet&) const = default;

 private:
  Byte typed_beyond_ascii(char32_t character) const;

  std::array<char16_t, zscii::last_extra - zscii::first_extra + 1> extra_{};
};

}  // namespace twinlamp::zmachine
