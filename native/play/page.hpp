// The text of one reply, as it is being written.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

class Page {
 public:
  const std::string& text() const { return text_; }
  std::size_t size() const { return text_.size(); }
  /// The offsets at which bold type starts and stops: {0, 4} makes the first four bytes bold.
  const std::vector<std::size_t>& bold_edges() const { return bold_edges_; }

  void write(std::string_view text) { text_ += text; }
  /// Ends the line, unless it is empty.
  void end_line();
  /// Leaves one blank line, unless nothing has been written.
  void end_paragraph();
  void set_bold(bool bold);
  /// Makes a capital of the letter at that byte.
  void capitalise(std::size_t offset);
  void truncate(std::size_t size);

 private:
  std::string text_;
  std::vector<std::size_t> bold_edges_;
};

}  // namespace twinlamp::native
