#include "twinlamp/session/text/wrapping.hpp"

#include <algorithm>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

std::vector<std::size_t> row_starts(std::string_view text, int columns) {
  std::vector<std::size_t> starts{0};
  std::size_t word = 0;  // Where the row can break.
  int used = 0;
  int used_by_word = 0;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t here = next;
    const char32_t character = next_character(text, next);
    const int width = columns_of(character);
    if (character == U' ') {
      ++used;
      word = next;
      used_by_word = 0;
      continue;
    }
    // Scripts of wide characters put no spaces between words.
    if (width == 2 || (used + width > columns && word <= starts.back())) {
      word = here;
      used_by_word = 0;
    }
    if (width != 0 && used + width > columns && word > starts.back()) {
      starts.push_back(word);
      used = used_by_word;
    }
    used += width;
    used_by_word += width;
  }
  return starts;
}

std::vector<std::string_view> wrapped(std::string_view text, int columns) {
  std::vector<std::string_view> rows;
  for (const std::string_view line : lines_in(text)) {
    std::vector<std::size_t> starts = row_starts(line, columns);
    starts.push_back(line.size());
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
      const std::string_view row = line.substr(starts[i], starts[i + 1] - starts[i]);
      rows.push_back(row.substr(0, row.find_last_not_of(' ') + 1));
    }
  }
  return rows;
}

void Wrapper::append(std::string& to, std::string_view text) {
  for (bool more = true; more;) {
    more = text.find('\n') != std::string_view::npos;
    std::size_t written = row_.size();
    row_ += take_until(text, '\n');
    const std::vector<std::size_t> starts = row_starts(row_, columns_);
    std::size_t row_start = 0;
    for (std::size_t i = 1; i < starts.size(); ++i) {
      // What has been passed on cannot move down, so a word that began there breaks after it.
      row_start = std::max(starts[i], written);
      const std::string_view part = std::string_view(row_).substr(written, row_start - written);
      (to += part.substr(0, part.find_last_not_of(' ') + 1)) += '\n';
      written = row_start;
    }
    const int overhang = std::max(columns_of(row_.substr(row_start)) - columns_, 0);
    const std::size_t end = std::max(row_.size() - overhang, row_.find_last_not_of(' ') + 1);
    if (end > written) to.append(row_, written, end - written);
    row_.erase(0, more ? row_.size() : row_start);
    if (more) to += '\n';
  }
}

}  // namespace twinlamp
