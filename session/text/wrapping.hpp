// Breaking text into rows of a given width, counted in a terminal's columns. A row breaks at a
// space, and inside a word only if that is wider than a row.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// The byte at which each row starts. Rows break after spaces, which may hang past the edge.
std::vector<std::size_t> row_starts(std::string_view text, int columns);

/// The rows of text that may hold line feeds, as views of it.
std::vector<std::string_view> wrapped(std::string_view text, int columns);

/// Wraps text that arrives in pieces, each of which is passed on at once.
class Wrapper {
 public:
  explicit Wrapper(int columns) : columns_(columns) {}

  void append(std::string& to, std::string_view text);

 private:
  int columns_;
  std::string row_;  ///< What stands on the last row so far.
};

}  // namespace twinlamp
