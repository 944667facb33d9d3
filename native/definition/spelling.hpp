// The little that the engine needs to know of UTF-8 text, outside the parser.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace twinlamp::native {

inline std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

inline std::string_view without_outer_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace twinlamp::native
