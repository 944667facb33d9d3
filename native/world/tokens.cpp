#include "twinlamp/native/world/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace twinlamp::native {
namespace {

constexpr std::array<std::string_view, 5> quotation_marks{"\"", "“", "”", "«", "»"};
constexpr std::string_view stops = ".;!?";
constexpr std::string_view blanks = " \t\r\n()";
constexpr std::string_view no_break_space = "\u00A0";

bool is_ascii(char byte) { return (byte & 0x80) == 0; }

std::size_t mark_length(std::string_view text) {
  if (text.empty() || (is_ascii(text[0]) && text[0] != '"')) return 0;
  for (const std::string_view mark : quotation_marks) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

std::size_t blank_length(std::string_view text) {
  if (text.starts_with(no_break_space)) return no_break_space.size();
  return blanks.find(text[0]) == blanks.npos ? 0 : 1;
}

bool ends_word(std::string_view text) {
  const char next = text[0];
  if (next >= 'a' && next <= 'z') return false;
  return next == ',' || stops.find(next) != stops.npos || blank_length(text) != 0 ||
         mark_length(text) != 0;
}

Token first_token(std::string_view text) {
  if (text[0] == ',') return {Token::Kind::comma, text.substr(0, 1)};
  if (stops.find(text[0]) != stops.npos) return {Token::Kind::stop, text.substr(0, 1)};
  std::size_t end = mark_length(text);
  if (end != 0) {
    while (end < text.size() && mark_length(text.substr(end)) == 0) ++end;
    return {Token::Kind::quotation, text.substr(0, end + mark_length(text.substr(end)))};
  }
  while (end < text.size() && !ends_word(text.substr(end))) ++end;
  return {Token::Kind::word, text.substr(0, end)};
}

std::optional<std::int32_t> whole_number(std::string_view digits) {
  std::int32_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), end, number);
  return read.ec == std::errc{} && read.ptr == end ? std::optional(number) : std::nullopt;
}

}  // namespace

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(8);
  while (!text.empty()) {
    const std::size_t blank = blank_length(text);
    if (blank == 0) tokens.push_back(first_token(text));
    text.remove_prefix(blank != 0 ? blank : tokens.back().typed.size());
  }
  return tokens;
}

std::string folded(std::string_view text) {
  std::string plain(text);
  if (std::ranges::all_of(text, is_ascii)) {
    for (char& letter : plain) {
      if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return plain;
  }
  // UTF8PROC_LUMP turns curly apostrophes and long dashes into plain ones.
  constexpr int options = UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
  return size < 0 ? plain : std::string(reinterpret_cast<const char*>(mapped), size);
}

std::string spaced_words(std::string_view text) {
  std::string spaced = " ";
  for (const Token& token : tokenise(text)) {
    if (token.kind == Token::Kind::word) spaced += folded(token.typed) + ' ';
    if (token.kind == Token::Kind::quotation)
      spaced += spaced_words(unquoted(token.typed)).substr(1);
  }
  return spaced;
}

std::string_view unquoted(std::string_view quotation) {
  quotation.remove_prefix(mark_length(quotation));
  for (const std::string_view mark : quotation_marks) {
    if (quotation.ends_with(mark)) return quotation.substr(0, quotation.size() - mark.size());
  }
  return quotation;
}

std::optional<std::int32_t> number_in(std::string_view word) {
  const std::size_t colon = word.find(':');
  if (colon == word.npos) return whole_number(word);
  const int hours = whole_number(word.substr(0, colon)).value_or(-1);
  const int minutes = whole_number(word.substr(colon + 1)).value_or(-1);
  const bool is_time =
      word.size() == colon + 3 && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
  return is_time ? std::optional(hours * 60 + minutes) : std::nullopt;
}

}  // namespace twinlamp::native
