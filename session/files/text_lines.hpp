// Text files as people save them, cut into numbered lines: any kind of line ending, a byte-order
// mark, no last newline. Scripts, transcripts and test files are all read through this.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

class TextLines {
 public:
  /// Text that will arrive piece by piece. `name` is what errors call it.
  explicit TextLines(std::string name) : name_(std::move(name)) {}
  /// Text that is all here.
  TextLines(std::string name, std::string text)
      : name_(std::move(name)), text_(std::move(text)), closed_(true) {}

  void append(std::string_view bytes);
  /// Nothing more will arrive, so a last line needs no ending.
  void close() { closed_ = true; }

  /// The next whole line without its ending, which stands until `append`. Throws `BadInput` if it
  /// is not UTF-8 text or is over a megabyte long, after which reading can go on.
  std::optional<std::string_view> next();

  /// The number of the line last given, from 1.
  int number() const { return number_; }
  /// An error that names the file and the line last given.
  BadInput error(std::string_view cause) const;

 private:
  std::string name_;
  std::string text_;
  std::size_t start_ = 0;
  int number_ = 0;
  bool closed_ = false;
  bool skipping_ = false;      ///< The rest of a line that was too long is yet to come.
  bool after_return_ = false;  ///< The line feed of a CRLF may be yet to come.
};

}  // namespace twinlamp
