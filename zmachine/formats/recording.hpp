// The file of commands that output stream 4 writes and input stream 1 reads. It has one input a
// line. As in Frotz's files, a key other than Enter is its ZSCII code in brackets, and so is a
// letter beyond ASCII: `look[130]`, `caf[170]`, `[0]` for a timeout, and `[254][10][6]` for a click
// at x 10, y 6.
#pragma once

#include <string>
#include <string_view>

#include "twinlamp/zmachine/screen/geometry.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp::zmachine {

struct RecordedInput {
  std::string text;  ///< UTF-8 with no control characters.
  Byte terminator = zscii::newline;
  Point mouse;
};

std::string write_recorded_input(const RecordedInput& input, const CharacterSet& characters);

/// Removes the first line from `file`.
RecordedInput take_recorded_input(std::string_view& file, const CharacterSet& characters);

}  // namespace twinlamp::zmachine
