// UTF-8 in and out, and which characters are safe to show.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp::zmachine {

void append_utf8(std::string& text, char32_t character);

/// Removes the first character of `text`, which is not empty. A malformed byte gives '?'.
char32_t take_character(std::string_view& text);

/// False for control characters, which a terminal would obey, and for what is no character.
bool is_printable(char32_t character);

char32_t lower_case(char32_t character);

}  // namespace twinlamp::zmachine
