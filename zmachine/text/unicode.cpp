#include "twinlamp/zmachine/text/unicode.hpp"

#include <array>

#include <utf8proc.h>

namespace twinlamp::zmachine::beyond_ascii {

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::pair<char32_t, std::size_t> first_character(std::string_view text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character);
  if (length <= 0) return {U'?', 1};
  return {static_cast<char32_t>(character), length};
}

bool is_printable(char32_t character) {
  const auto code = static_cast<utf8proc_int32_t>(character);
  return utf8proc_codepoint_valid(code) && utf8proc_category(code) != UTF8PROC_CATEGORY_CC;
}

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t plain_form(char32_t character) {
  if (character == U'“' || character == U'”') return U'"';
  utf8proc_int32_t plain = 0;
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), &plain, 1,
                                             UTF8PROC_LUMP, nullptr);
  return count == 1 ? static_cast<char32_t>(plain) : character;
}

}  // namespace twinlamp::zmachine::beyond_ascii
