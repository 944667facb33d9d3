// Turns a game into text that only ever grows: no cursor movement, no echo, and nothing said twice.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp::frontends {

class Narrator {
 public:
  /// It appends to `output`, and starts with the game's last reply.
  Narrator(const Playthrough& game, std::string& output);

  /// Whatever is new, and then the prompt unless `with_prompt` is false.
  void catch_up(bool with_prompt = true);
  /// A line of the frontend's own, after which the prompt is given again.
  void say(std::string_view line);
  /// The start of a line that the player is to finish.
  void ask(std::string_view prompt);
  /// The player has ended a line. If no terminal echoed it, the output needs a line break.
  void line_entered(bool echoed);
  /// The same, where a function key or the like is to end the line. The story then goes on writing
  /// after `typed`, in the same paragraph.
  void line_left_open(bool echoed, std::string_view typed);
  /// The player has typed in this row of the upper window, and need not hear it read back.
  void pass_over_row(int row);
  /// The scrollback has been replaced.
  void start_again();

 private:
  void tell_grid(const Screen& screen);
  void tell_selection(const Screen& screen);
  /// Leaves out a start that was told before some other line came between. False if that is all.
  bool go_on_with(std::string_view text);
  void continue_with(std::string_view text);
  void end_line();

  const Playthrough& game_;
  std::string& output_;
  std::size_t untold_;  ///< The first paragraph that has not been given whole.
  std::string told_;    ///< As much of that paragraph as has been.
  std::string open_;    ///< What stands on the output's last line.
  bool entered_ = false;
  std::vector<std::string> grid_;  ///< The words of each row, as last told.
  std::optional<std::string> selected_;
};

}  // namespace twinlamp::frontends
