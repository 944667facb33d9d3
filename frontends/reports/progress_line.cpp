#include "twinlamp/frontends/reports/progress_line.hpp"

#include <cstdio>
#include <string>

#include <unistd.h>

namespace twinlamp::frontends {
namespace {

constexpr const char* clear_line = "\r\x1B[K";

}  // namespace

ProgressLine::ProgressLine() : terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
  if (terminal_) std::fputs(clear_line, stderr);
}

void ProgressLine::show(std::string_view text) {
  const auto now = std::chrono::steady_clock::now();
  if (now < due_) return;
  due_ = now + std::chrono::milliseconds(terminal_ ? 100 : 5000);
  const std::string line = terminal_ ? clear_line + std::string(text) : std::string(text) + '\n';
  std::fputs(line.c_str(), stderr);
}

}  // namespace twinlamp::frontends
