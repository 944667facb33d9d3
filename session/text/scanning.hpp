// Taking pieces and numbers from the front of a text.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace twinlamp {

/// Removes and gives all up to the first `end`, which is dropped, or else all that there is.
inline std::string_view take_until(std::string_view& text, char end) {
  const std::string_view piece = text.substr(0, text.find(end));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// Empty, and the text is left as it was, unless it starts with a number that fits the type.
template <class Number>
std::optional<Number> take_number(std::string_view& text, int base = 10) {
  Number number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc{}) return std::nullopt;
  text.remove_prefix(stop - text.data());
  return number;
}

/// Empty unless the text is such a number and nothing more.
template <class Number>
std::optional<Number> whole_number(std::string_view text, int base = 10) {
  const std::optional<Number> number = take_number<Number>(text, base);
  return text.empty() ? number : std::nullopt;
}

}  // namespace twinlamp
