#include "twinlamp/frontends/plain/line_source.hpp"

#include <string_view>

#include <unistd.h>

namespace twinlamp::frontends {

LineSource::LineSource(StandardStreams& streams)
    : streams_(streams), from_terminal_(isatty(STDIN_FILENO) != 0) {}

std::optional<std::string> LineSource::take() {
  while (true) {
    try {
      const std::optional<std::string_view> line = lines_.next();
      return line ? std::optional<std::string>(*line) : std::nullopt;
    } catch (const BadInput& error) {
      streams_.warn(error.what());
    }
  }
}

Woken LineSource::wait(FileWatch* watch, int timeout_ms, int speaker, int sync) {
  streams_.flush();
  const Woken woken = wait_for_any(signals_, watch, timeout_ms, speaker, sync);
  if (woken == Woken::signal && take_interrupt()) stopped_ = true;
  if (woken == Woken::input) streams_.read_into(lines_);
  return woken;
}

bool LineSource::take_interrupt() {
  const int signal = signals_.take().value_or(SIGWINCH);
  if (signal != SIGWINCH && signal != SIGINT) {
    lines_ = TextLines("standard input", "");
    stopped_ = true;
  }
  return signal != SIGWINCH;
}

}  // namespace twinlamp::frontends
