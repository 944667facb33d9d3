// UTF-8 text as characters, words and columns of a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// The character at byte `at`, which moves past it. A byte that is not UTF-8 gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& at);

std::u32string to_characters(std::string_view text);
std::string to_utf8(std::u32string_view characters);

/// 0 for a combining mark, 2 for a wide character, and otherwise 1.
int columns_of(char32_t character);
int columns_of(std::string_view text);

bool is_control(char32_t character);
bool is_letter_or_digit(char32_t character);

/// Whether it holds only line feeds and printable ASCII, as nearly all text does.
bool is_plain(std::string_view text);

/// Valid UTF-8 with a space for each control character, so that it stays text in a terminal.
std::string printable(std::string_view text);
/// The same, but line feeds stay.
std::string printable_lines(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

/// With an ordinary space for each no-break space, which pasted text often has.
std::string with_plain_spaces(std::string_view text);

/// The parts between line feeds, as views of `text`. There is always at least one.
std::vector<std::string_view> lines_in(std::string_view text);

/// The runs of letters and digits, with any hyphen or apostrophe inside them, as views of `text`.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace twinlamp
