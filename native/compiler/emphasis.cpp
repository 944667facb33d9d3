#include "twinlamp/native/compiler/emphasis.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <utf8proc.h>

namespace twinlamp::native {
namespace {

enum class Neighbour { space, punctuation, letter };

// The sort of the character that holds this byte. Either end of the text counts as a space.
Neighbour neighbour_at(std::string_view text, std::size_t at) {
  if (at >= text.size() || std::isspace(text[at] & 0xFF)) return Neighbour::space;
  while (at > 0 && (text[at] & 0xC0) == 0x80) --at;
  utf8proc_int32_t character = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                   static_cast<utf8proc_ssize_t>(text.size() - at), &character);
  // The categories of letters, accents and digits come before those of punctuation.
  const bool is_letter = utf8proc_category(character) < UTF8PROC_CATEGORY_PC;
  return is_letter || character == '{' || character == '}' ? Neighbour::letter
                                                           : Neighbour::punctuation;
}

// Stars or underscores in a row, which marks are taken from as they find their partners.
struct Run {
  std::size_t start = 0;
  std::size_t end = 0;
  std::size_t size() const { return end - start; }
};

// Pairs the start of a closing run with the ends of the nearest open ones.
void close_runs(std::vector<Run>& open, Run& closing, std::vector<EmphasisMark>& marks) {
  using enum EmphasisMark::Kind;
  while (closing.size() > 0 && !open.empty()) {
    Run& opening = open.back();
    const std::size_t length = opening.size() > 1 && closing.size() > 1 ? 2 : 1;
    opening.end -= length;
    marks.push_back({opening.end, length == 2 ? bold : italic, true});
    marks.push_back({closing.start, length == 2 ? bold : italic, false});
    closing.start += length;
    if (opening.size() == 0) open.pop_back();
  }
}

}  // namespace

std::vector<EmphasisMark> emphasis_in(std::string_view text) {
  using enum Neighbour;
  std::vector<EmphasisMark> marks;
  std::array<std::vector<Run>, 2> open;  // Of stars, and of underscores.
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "\\*" || pair == "\\_") {
      marks.push_back({at++});
    } else if (pair == "{{") {
      ++at;
    } else if (pair == "\n\n") {
      open = {};
    } else if (pair[0] == '{') {
      at = std::min(text.find('}', at), text.size());
    } else if (pair[0] == '*' || pair[0] == '_') {
      const bool is_star = pair[0] == '*';
      Run run{at, std::min(text.find_first_not_of(pair[0], at), text.size())};
      const Neighbour before = neighbour_at(text, at - 1);
      const Neighbour after = neighbour_at(text, run.end);
      at = run.end - 1;
      if (!is_star && before == letter && after == letter) continue;
      // A run leans towards a letter before punctuation, and towards punctuation before a space.
      if (before != space && before >= after) close_runs(open[is_star ? 0 : 1], run, marks);
      if (after != space && after >= before && run.size() > 0) open[is_star ? 0 : 1].push_back(run);
    }
  }
  std::ranges::sort(marks, {}, &EmphasisMark::offset);
  return marks;
}

std::string without_emphasis(std::string_view text) {
  std::string plain;
  std::size_t start = 0;
  for (const EmphasisMark& mark : emphasis_in(text)) {
    plain += text.substr(start, mark.offset - start);
    start = mark.offset + mark.length();
  }
  return plain.append(text.substr(start));
}

}  // namespace twinlamp::native
