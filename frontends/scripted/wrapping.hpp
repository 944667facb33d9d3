// Breaking plain text into lines of a given width, counted in a terminal's columns.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp::frontends {

/// Wraps text that arrives in pieces. It breaks at spaces, and inside a word only if that is wider
/// than a line.
class Wrapper {
 public:
  explicit Wrapper(int width) : width_(width) {}

  void append(std::string& to, std::string_view text);

 private:
  void append_word(std::string& to, std::string_view word);
  void break_line(std::string& to);

  int width_;
  int column_ = 0;
};

}  // namespace twinlamp::frontends
