#include "twinlamp/session/text/unicode.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace twinlamp {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Nearly all text is ASCII, which is quicker dealt with here than looked up.
constexpr char32_t first_beyond_ascii = 0x80;

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < first_beyond_ascii; }

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

void append(std::string& text, char32_t character) {
  if (character < first_beyond_ascii) return text.push_back(static_cast<char>(character));
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(code_of(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

template <class Change>
std::string with_each_character(std::string_view text, Change change) {
  std::string result(text);
  std::size_t at = 0;
  for (; at < text.size() && is_ascii(text[at]); ++at)
    result[at] = static_cast<char>(change(text[at]));
  result.resize(at);
  while (at < text.size()) append(result, change(next_character(text, at)));
  return result;
}

}  // namespace

char32_t next_character(std::string_view text, std::size_t& at) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data()) + at;
  if (*bytes < first_beyond_ascii) return text[at++];
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(bytes, std::ssize(text) - at, &code);
  at += length > 0 ? length : 1;
  return length > 0 ? static_cast<char32_t>(code) : replacement;
}

std::u32string to_characters(std::string_view text) {
  std::u32string characters;
  for (std::size_t at = 0; at < text.size();) characters += next_character(text, at);
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append(text, character);
  return text;
}

int columns_of(char32_t character) {
  return character >= U' ' && character <= U'~' ? 1 : utf8proc_charwidth(code_of(character));
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (std::size_t at = 0; at < text.size();) columns += columns_of(next_character(text, at));
  return columns;
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

bool is_letter_or_digit(char32_t character) {
  if (character < first_beyond_ascii)
    return (character | 0x20) - U'a' < 26 || character - U'0' < 10;
  // The categories of letters, marks and numbers are numbered in one run.
  const utf8proc_category_t category = utf8proc_category(code_of(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_plain(std::string_view text) {
  const auto is_odd = [](char byte) {
    return (static_cast<unsigned char>(byte - ' ') > '~' - ' ') & (byte != '\n');
  };
  // A loop of a fixed length with no early way out is vectorised.
  constexpr std::size_t block = 16;
  unsigned char odd = 0;
  for (; text.size() >= block; text.remove_prefix(block)) {
    for (std::size_t i = 0; i < block; ++i) odd |= static_cast<unsigned char>(is_odd(text[i]));
  }
  return odd == 0 && std::ranges::none_of(text, is_odd);
}

std::string printable(std::string_view text) {
  return with_each_character(text, [](char32_t c) { return is_control(c) ? U' ' : c; });
}

std::string printable_lines(std::string_view text) {
  return with_each_character(text,
                             [](char32_t c) { return is_control(c) && c != U'\n' ? U' ' : c; });
}

std::string lower_case(std::string_view text) {
  return with_each_character(text, [](char32_t c) {
    if (c < first_beyond_ascii)
      return c >= U'A' && c <= U'Z' ? static_cast<char32_t>(c - U'A' + U'a') : c;
    return static_cast<char32_t>(utf8proc_tolower(code_of(c)));
  });
}

std::string_view trimmed(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  if (text.empty()) return {};
  while (is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string plain;
  for (std::size_t at = 0; (at = text.find(no_break_space)) != std::string_view::npos;) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + no_break_space.size());
  }
  return plain.append(text);
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  lines.push_back(text);
  return lines;
}

[[gnu::flatten]] std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  words.reserve(std::min<std::size_t>(text.size() / 4, 64));
  bool in_word = false;
  std::size_t start = 0;
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t here = at;
    const char32_t character = next_character(text, at);
    if (is_letter_or_digit(character)) {
      if (!in_word) {
        start = here;
        words.emplace_back();
      }
      in_word = true;
      end = at;
      words.back() = text.substr(start, end - start);
    } else if (here != end || (character != U'-' && character != U'\'')) {
      in_word = false;
    }
  }
  return words;
}

}  // namespace twinlamp
