// Standard input and output in large blocks, for the commands that are driven by files and
// programs. Output waits until the input has to be waited for, so a file is played at full speed
// and a program on the other end still gets each answer before it asks again.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/session/files/text_lines.hpp"

namespace twinlamp::frontends {

class StandardStreams {
 public:
  /// Append to this, and call `pass_on` now and then.
  std::string& output() { return output_; }

  /// Writes the output if enough has gathered.
  void pass_on() {
    if (output_.size() >= block_size) flush();
  }
  /// Throws `BadInput` if it cannot be written.
  void flush();

  /// Flushes, waits for some input and hands it on. Gives false once `lines` has been closed.
  bool read_into(TextLines& lines);
  bool ended() const { return ended_; }

  /// One line on standard error, after the output so far.
  void warn(std::string_view message);

 private:
  static constexpr std::size_t block_size = 1 << 16;
  /// Input is smaller, since all that is made of one block is in memory at once.
  static constexpr std::size_t input_block_size = 1 << 13;

  std::string output_;
  std::string input_;
  bool ended_ = false;
};

}  // namespace twinlamp::frontends
