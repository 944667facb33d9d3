// The text of one reply, as it is being written.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::native {

class Page {
 public:
  /// The type that is used from a byte of the text on.
  struct TypeChange {
    std::size_t offset = 0;
    bool bold = false;
    bool italic = false;
  };

  /// A point in the writing, to which the page can be taken back.
  struct Mark {
    std::size_t size = 0;
    std::size_t type_changes = 0;
  };

  const std::string& text() const { return text_; }
  std::size_t size() const { return text_.size(); }
  const std::vector<TypeChange>& type_changes() const { return type_changes_; }
  Mark mark() const { return {text_.size(), type_changes_.size()}; }

  void write(std::string_view text) { text_ += text; }
  /// Ends the line, unless it is empty.
  void end_line();
  /// Leaves one blank line, unless nothing has been written.
  void end_paragraph();
  void set_bold(bool bold) { set_type(&TypeChange::bold, bold); }
  void set_italic(bool italic) { set_type(&TypeChange::italic, italic); }
  /// Makes a capital of the letter at that byte.
  void capitalise(std::size_t offset);
  void go_back_to(Mark mark);

 private:
  void set_type(bool TypeChange::*style, bool on);

  std::string text_;
  std::vector<TypeChange> type_changes_;
};

}  // namespace twinlamp::native
