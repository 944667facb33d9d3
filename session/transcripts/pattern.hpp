// Regular expressions that people write, in the syntax that Perl and Python share.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct pcre2_real_code_8;

namespace twinlamp {

/// The bytes of a text from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool operator==(const Span&) const = default;
};

/// `^` and `$` match at each line. A space matches any white space, so that a pattern still fits
/// text that has been wrapped. Threads may share one.
class Pattern {
 public:
  /// Throws `BadInput` if the pattern is malformed.
  explicit Pattern(std::string source);

  /// The first match at or after byte `from`. Throws `BadInput` if the search takes too long.
  std::optional<Span> find(std::string_view text, std::size_t from = 0) const;

 private:
  std::string source_;
  std::shared_ptr<pcre2_real_code_8> code_;
};

}  // namespace twinlamp
