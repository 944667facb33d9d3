// UTF-8 in and out, and which characters are safe to show.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace twinlamp::zmachine {

// Nearly all of a story's text is ASCII, so that case is inline and the rest is in the library.
namespace beyond_ascii {
void append_utf8(std::string& text, char32_t character);
/// The first character of the text, and how many bytes it has.
std::pair<char32_t, std::size_t> first_character(std::string_view text);
bool is_printable(char32_t character);
char32_t lower_case(char32_t character);
/// The ASCII space, apostrophe, hyphen or the like that a typographic one stands for, else itself.
char32_t plain_form(char32_t character);
}  // namespace beyond_ascii

inline constexpr char32_t last_ascii = 0x7F;

inline void append_utf8(std::string& text, char32_t character) {
  if (character > last_ascii) return beyond_ascii::append_utf8(text, character);
  text += static_cast<char>(character);
}

/// Removes the first character of `text`, which is not empty. A malformed byte gives '?'.
inline char32_t take_character(std::string_view& text) {
  std::pair<char32_t, std::size_t> found{static_cast<unsigned char>(text.front()), 1};
  if (found.first > last_ascii) [[unlikely]]
    found = beyond_ascii::first_character(text);
  text.remove_prefix(found.second);
  return found.first;
}

/// False for control characters, which a terminal would obey, and for what is no character.
inline bool is_printable(char32_t character) {
  return character < last_ascii ? character >= ' ' : beyond_ascii::is_printable(character);
}

inline char32_t lower_case(char32_t character) {
  if (character > last_ascii) return beyond_ascii::lower_case(character);
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

}  // namespace twinlamp::zmachine
