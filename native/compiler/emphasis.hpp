// Finds italic and bold in prose, written as in Markdown: *italic* or _italic_, and **bold**.
//
// A run of stars opens if it is followed by something other than a space, and closes if it follows
// something other than a space. One that finds no partner in its paragraph is printed, so
// "2 * 3" and "*** The end ***" are left alone. An underscore inside a word is always printed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

/// Some bytes of a text that are not printed.
struct EmphasisMark {
  enum class Kind { italic, bold, escape };
  std::size_t offset = 0;
  Kind kind = Kind::escape;  ///< An escape is the backslash before a `*` or `_` that is printed.
  bool opens = false;

  std::size_t length() const { return kind == Kind::bold ? 2 : 1; }
};

/// In order. Nothing inside a `{placeholder}` is a mark.
std::vector<EmphasisMark> emphasis_in(std::string_view text);

std::string without_emphasis(std::string_view text);

}  // namespace twinlamp::native
