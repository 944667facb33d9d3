// A blessed transcript as its author wrote it. The replies are the game's, and blessing replaces
// them. All else is the author's: the settings, comments and commands, and the kind of line ending.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::regtest {

class WrittenTranscript {
 public:
  /// `name` is what errors call it. Throws `BadInput` if it is not text.
  WrittenTranscript(const std::string& text, std::string name);

  /// A comment is a line that starts with `#`.
  bool has_comments() const;
  std::string without_comments() const;

  bool has_settings() const;
  bool has_commands() const;
  /// The text before the first command, without settings and comments.
  std::string opening() const;

  /// Throws `BadInput`, naming the line, if putting `replies` in its place would lose a line that
  /// seems to be the author's. `played` is what was understood as its commands.
  void refuse_loss(const std::string& replies, const Script& played, const Cartridge& game) const;

  /// The whole file with `replies`, a fresh transcript of the same commands, in place of the old.
  /// `new_settings` is added to the settings.
  std::string with_replies(const std::string& replies, std::string_view new_settings) const;

 private:
  std::string name_;
  std::vector<std::string> lines_;
  std::size_t header_size_ = 0;  ///< The lines at the top, up to the last setting or comment there.
  std::string_view byte_order_mark_;
  std::string_view line_ending_ = "\n";
};

}  // namespace twinlamp::regtest
