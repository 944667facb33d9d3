#include "twinlamp/frontends/scripted/wrapping.hpp"

#include <algorithm>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

void Wrapper::append(std::string& to, std::string_view text) {
  while (!text.empty()) {
    if (text.front() == '\n') {
      break_line(to);
      text.remove_prefix(1);
      continue;
    }
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    const std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
    const std::string_view word = text.substr(start, end - start);
    const int spaces = std::min(static_cast<int>(start), std::max(width_ - column_, 0));
    if (column_ > 0 && column_ + spaces + columns_of(word) > width_) {
      break_line(to);
    } else {
      to.append(spaces, ' ');
      column_ += spaces;
    }
    append_word(to, word);
    text.remove_prefix(end);
  }
}

void Wrapper::append_word(std::string& to, std::string_view word) {
  while (!word.empty()) {
    std::size_t size = 0;
    next_character(word, size);
    const bool fits = column_ + std::ssize(word) <= width_;
    const std::string_view part = fits ? word : word.substr(0, size);
    const int columns = columns_of(part);
    if (column_ > 0 && column_ + columns > width_) break_line(to);
    to += part;
    column_ += columns;
    word.remove_prefix(part.size());
  }
}

void Wrapper::break_line(std::string& to) {
  to += '\n';
  column_ = 0;
}

}  // namespace twinlamp::frontends
