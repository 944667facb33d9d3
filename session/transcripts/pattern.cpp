#include "twinlamp/session/transcripts/pattern.hpp"

#include <array>

#include <fmt/core.h>
#define PCRE2_CODE_UNIT_WIDTH 8
#include <algorithm>
#include <cstdint>

#include <pcre2.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

PCRE2_SPTR units(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

BadInput failure(std::string_view source, int error) {
  std::array<char, 256> cause{};
  pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(cause.data()), cause.size());
  return BadInput(fmt::format("the pattern '{}': {}", source, cause.data()));
}

/// Rewrites the few things that PCRE2 writes differently from Python.
class PatternTranslator {
 public:
  PatternTranslator(std::string_view python, Pattern::Spaces spaces)
      : rest_(python), spaces_(spaces) {}

  std::string run() {
    take_flags();
    while (!rest_.empty()) {
      if (rest_.starts_with('\\')) {
        take_escape();
      } else if (rest_.starts_with('[')) {
        take_class();
      } else if (rest_.starts_with("{,") && is_upper_bound()) {
        replace(2, "{0,");
      } else {
        take_character();
      }
    }
    return pcre_;
  }

  bool is_ascii_only = false;

 private:
  void copy(std::size_t length) { replace(length, rest_.substr(0, length)); }
  void replace(std::size_t length, std::string_view with) {
    pcre_ += with;
    rest_.remove_prefix(std::min(length, rest_.size()));
  }

  void take_character() {
    const bool is_loose = rest_.starts_with(' ') && spaces_ == Pattern::Spaces::any_white_space;
    is_loose ? replace(1, "\\s") : copy(1);
  }

  /// Python's `(?a)` is an option of the whole pattern here, and its `(?u)` is the default.
  void take_flags() {
    const std::size_t end = rest_.find_first_not_of("aimsux", 2);
    if (!rest_.starts_with("(?") || end == rest_.npos || rest_[end] != ')') return;
    std::string flags(rest_.substr(0, end + 1));
    is_ascii_only = std::erase(flags, 'a') > 0;
    std::erase(flags, 'u');
    replace(end + 1, flags);
  }

  bool is_upper_bound() const {
    const std::size_t end = rest_.find_first_not_of("0123456789", 2);
    return end != rest_.npos && rest_[end] == '}';
  }

  void take_escape() {
    if (rest_.starts_with("\\u") || rest_.starts_with("\\U")) {
      const std::size_t digits = rest_[1] == 'u' ? 4 : 8;
      replace(2 + digits, fmt::format("\\x{{{}}}", rest_.substr(2, digits)));
    } else if (rest_.starts_with("\\v")) {
      replace(2, "\\x0B");
    } else if (rest_.starts_with("\\ ")) {
      rest_.remove_prefix(1);
      spaces_ == Pattern::Spaces::as_written ? replace(1, "\\ ") : take_character();
    } else {
      copy(2);
    }
  }

  /// A space that ends a range, as in `[ -~]`, stays a space. Python has no `[:alpha:]`.
  void take_class() {
    copy(rest_.starts_with("[^") ? 2 : 1);
    for (bool is_first = true; !rest_.empty() && (is_first || rest_[0] != ']'); is_first = false) {
      if (rest_.starts_with('\\')) {
        take_escape();
      } else if (rest_.starts_with('[') || rest_.starts_with(':')) {
        replace(1, fmt::format("\\{}", rest_[0]));
      } else if (rest_.starts_with(" -") || pcre_.ends_with('-')) {
        copy(1);
      } else {
        take_character();
      }
    }
  }

  std::string_view rest_;
  Pattern::Spaces spaces_;
  std::string pcre_;
};

}  // namespace

Pattern::Pattern(std::string source, Spaces spaces) : source_(std::move(source)) {
  PatternTranslator translation(source_, spaces);
  const std::string pattern = translation.run();
  const std::uint32_t options = PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_MULTILINE |
                                (translation.is_ascii_only ? 0 : PCRE2_UCP);
  int error = 0;
  PCRE2_SIZE offset = 0;
  code_.reset(pcre2_compile(units(pattern), pattern.size(), options, &error, &offset, nullptr),
              pcre2_code_free);
  if (!code_) throw failure(source_, error);
}

std::optional<Span> Pattern::find(std::string_view text, std::size_t from) const {
  const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  const int result =
      pcre2_match(code_.get(), units(text), text.size(), from, 0, match.get(), nullptr);
  if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (result < 0) throw failure(source_, result);
  const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(match.get());
  return Span{bounds[0], bounds[1]};
}

}  // namespace twinlamp
