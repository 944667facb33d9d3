// Progress on standard error: one line that is rewritten on a terminal, and an occasional new line
// elsewhere.
#pragma once

#include <chrono>
#include <string_view>

namespace twinlamp::frontends {

class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  /// Leaves a terminal's line blank.
  ~ProgressLine();

  /// Does nothing if the last was only just shown.
  void show(std::string_view text);

 private:
  bool terminal_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace twinlamp::frontends
