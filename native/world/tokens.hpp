// Text as words and punctuation. A player's line and the names in a world are split alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

struct Token {
  enum class Kind : std::uint8_t { word, quotation, comma, stop };
  Kind kind = Kind::word;
  std::string_view typed;  ///< A view of the text, with any quotation marks.
};

std::vector<Token> tokenise(std::string_view text);

/// In lower case and without accents, as words are compared.
std::string folded(std::string_view text);

/// The folded words with a space on either side of each, so that whole words can be searched for:
/// "The Café, please!" gives " the cafe please ".
std::string spaced_words(std::string_view text);

/// What is inside a quotation's marks.
std::string_view unquoted(std::string_view quotation);

/// Digits, or a time as H:MM, which gives minutes.
std::optional<std::int32_t> number_in(std::string_view word);

}  // namespace twinlamp::native
