#include "twinlamp/session/transcripts/pattern.hpp"

#include <array>

#include <fmt/core.h>
#define PCRE2_CODE_UNIT_WIDTH 8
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

std::string with_any_white_space(std::string_view source) {
  std::string pattern;
  bool escaped = false;
  for (const char c : source) {
    if (c == ' ' && !escaped) pattern += '\\';
    pattern += c == ' ' ? 's' : c;
    escaped = c == '\\' && !escaped;
  }
  return pattern;
}

}  // namespace

Pattern::Pattern(std::string source) : source_(std::move(source)) {
  constexpr auto options = PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF | PCRE2_MULTILINE;
  const std::string pattern = with_any_white_space(source_);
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
