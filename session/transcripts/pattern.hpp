// Regular expressions that people write, in Python's syntax.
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

/// `^` and `$` match at each line. Threads may share one.
class Pattern {
 public:
  /// With `any_white_space`, "Release 1" still fits text that was wrapped after "Release".
  enum class Spaces { any_white_space, as_written };

  /// Throws `BadInput` if the pattern is malformed.
  explicit Pattern(std::string source, Spaces spaces = Spaces::any_white_space);

  /// The first match at or after byte `from`. Throws `BadInput` if the search takes too long.
  std::optional<Span> find(std::string_view text, std::size_t from = 0) const;

 private:
  std::string source_;
  std::shared_ptr<pcre2_real_code_8> code_;
};

}  // namespace twinlamp
