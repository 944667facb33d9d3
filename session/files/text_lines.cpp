#include "twinlamp/session/files/text_lines.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// A zero byte is valid UTF-8, but in a text file it means UTF-16 or no text at all.
bool is_text(std::string_view line) {
  return line.find('\0') == std::string_view::npos && to_utf8(to_characters(line)) == line;
}

}  // namespace

void TextLines::append(std::string_view bytes) {
  text_.erase(0, start_);
  start_ = 0;
  text_ += bytes;
}

std::optional<std::string_view> TextLines::next() {
  if (after_return_ && start_ < text_.size()) {
    after_return_ = false;
    if (text_[start_] == '\n') ++start_;
  }
  const std::string_view rest = std::string_view(text_).substr(start_);
  // Nearly every line is printable ASCII to its end, and then this one pass is all that it needs.
  const auto plain_end = std::ranges::find_if(rest, [](char c) { return c < ' ' || c > '~'; });
  const auto end =
      std::ranges::find_if(plain_end, rest.end(), [](char c) { return c == '\n' || c == '\r'; });
  std::string_view line(rest.begin(), end);
  const bool whole = end != rest.end() || (closed_ && !rest.empty());
  if (!whole && line.size() <= megabyte) return std::nullopt;

  start_ = std::min(start_ + line.size() + 1, text_.size());
  after_return_ = end != rest.end() && *end == '\r';
  if (std::exchange(skipping_, !whole)) return next();
  ++number_;
  if (line.size() > megabyte) throw error("the line is longer than the limit of 1 MB");
  if (plain_end != end) {
    if (!is_text(line)) throw error("this is not UTF-8 text; save the file as UTF-8");
    // Files that were joined end to end have a mark in the middle too.
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  }
  if (line.empty() && end == rest.end()) return std::nullopt;
  return line;
}

BadInput TextLines::error(std::string_view cause) const {
  return BadInput(fmt::format("{}:{}: {}", name_, number_, cause));
}

}  // namespace twinlamp
