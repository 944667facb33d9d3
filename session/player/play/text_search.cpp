#include "twinlamp/session/player/play/text_search.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// Lower case, and the quotation marks that a keyboard has, character for character.
std::string as_searched(std::string_view text) {
  if (is_plain(text)) return lower_case(text);
  std::u32string characters = to_characters(lower_case(text));
  for (char32_t& character : characters) {
    if (character == U'‘' || character == U'’') character = U'\'';
    if (character == U'“' || character == U'”') character = U'"';
    if (character == U'\u00A0') character = U' ';
  }
  return to_utf8(characters);
}

}  // namespace

std::vector<TextMatch> search_text(const Scrollback& scrollback, std::string_view wanted) {
  std::vector<TextMatch> matches;
  const std::string needle = as_searched(wanted);
  for (std::size_t number = scrollback.first(); !needle.empty() && number <= scrollback.last();
       ++number) {
    const Paragraph& paragraph = scrollback[number];
    const std::string_view text = paragraph.prose.text;
    if (text.substr(std::min(paragraph.typed_from, text.size())).starts_with('/')) continue;
    const std::string searched = as_searched(text);
    // The two texts have the same characters, but not always the same number of bytes in each.
    std::size_t in_text = 0;
    std::size_t in_searched = 0;
    const auto offset_in_text = [&](std::size_t offset) {
      for (; in_searched < offset; next_character(text, in_text)) {
        next_character(searched, in_searched);
      }
      return in_text;
    };
    for (std::size_t at = 0; (at = searched.find(needle, at)) != std::string::npos;) {
      const std::size_t start = offset_in_text(at);
      at += needle.size();
      matches.push_back({number, start, offset_in_text(at)});
    }
  }
  return matches;
}

std::vector<std::string> describe_matches(const Scrollback& scrollback, std::string_view wanted) {
  constexpr std::ptrdiff_t most_told = 10;
  if (wanted.empty()) return {"Type /find and the text to look for."};
  std::vector<TextMatch> matches = search_text(scrollback, wanted);
  const auto share_paragraph = [](const TextMatch& one, const TextMatch& other) {
    return one.paragraph == other.paragraph;
  };
  matches.erase(std::unique(matches.begin(), matches.end(), share_paragraph), matches.end());
  const std::ptrdiff_t count = std::ssize(matches);
  if (count == 0) return {"Not found."};
  std::vector<std::string> lines{
      count == 1 ? "Found in one paragraph:"
      : count <= most_told
          ? fmt::format("Found in {} paragraphs:", count)
          : fmt::format("Found in {} paragraphs, of which these are the last {}:", count,
                        most_told)};
  for (auto match = matches.end() - std::min(count, most_told); match != matches.end(); ++match) {
    lines.push_back(scrollback[match->paragraph].prose.text);
  }
  return lines;
}

}  // namespace twinlamp
