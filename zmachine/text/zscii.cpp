#include "twinlamp/zmachine/text/zscii.hpp"

#include <algorithm>

namespace twinlamp::zmachine {
namespace {

constexpr Byte tab = 9;
constexpr Byte line_feed = 10;
constexpr Byte sentence_space = 11;

}  // namespace

CharacterSet::CharacterSet(const Memory& memory) {
  const Address table = memory.extension(header::Extension::unicode_table);
  if (table == 0) {
    std::ranges::copy(zscii::default_extra, extra_.begin());
    return;
  }
  for (Address i = 0; i < std::min<std::size_t>(memory.byte(table), extra_.size()); ++i) {
    const char16_t character = memory.word(table + 1 + 2 * i);
    if (is_printable(character)) extra_[i] = character;
  }
}

void CharacterSet::append_unicode(std::string& text, std::string_view codes) const {
  if (std::ranges::all_of(codes, zscii::is_ascii)) {
    text += codes;
    return;
  }
  for (const Byte code : codes) {
    if (zscii::is_ascii(code)) {
      text += static_cast<char>(code);
    } else if (code == zscii::newline || code == line_feed) {
      text += '\n';
    } else if (code == tab || code == sentence_space) {
      text += code == tab ? "   " : "  ";
    } else if (code >= zscii::first_extra && code <= zscii::last_extra) {
      const char16_t character = extra_[code - zscii::first_extra];
      append_utf8(text, character != 0 ? character : u'?');
    } else if (code != 0) {
      text += '?';
    }
  }
}

std::string CharacterSet::to_unicode(std::string_view codes) const {
  std::string text;
  append_unicode(text, codes);
  return text;
}

std::optional<Byte> CharacterSet::from_unicode(char32_t character) const {
  if (zscii::is_ascii(character)) return static_cast<Byte>(character);
  const auto found = std::ranges::find(extra_, character);
  if (character == 0 || found == extra_.end()) return std::nullopt;
  return static_cast<Byte>(zscii::first_extra + (found - extra_.begin()));
}

Byte CharacterSet::typed_beyond_ascii(char32_t character) const {
  std::optional<Byte> code = from_unicode(character == '\t' ? ' ' : lower_case(character));
  if (!code) code = from_unicode(character);
  if (!code) code = from_unicode(beyond_ascii::plain_form(character));
  return code.value_or('?');
}

Zscii CharacterSet::typed(std::string_view utf8) const {
  Zscii codes;
  while (!utf8.empty()) codes += static_cast<char>(typed(take_character(utf8)));
  return codes;
}

}  // namespace twinlamp::zmachine
