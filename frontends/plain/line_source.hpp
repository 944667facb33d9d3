// Standard input as lines, which a signal, a changed file or a timeout can interrupt.
#pragma once

#include <optional>
#include <string>

#include "twinlamp/frontends/playing/signals.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/files/text_lines.hpp"

namespace twinlamp::frontends {

class LineSource {
 public:
  explicit LineSource(StandardStreams& streams);

  bool from_terminal() const { return from_terminal_; }
  bool ended() const { return stopped_ || streams_.ended(); }

  /// A line that has come already. One that is not text is reported and passed over.
  std::optional<std::string> take();
  Woken wait(FileWatch* watch, int timeout_ms, int speaker = -1, int sync = -1);
  /// Whether Ctrl-C has been pressed. Any other signal to stop also ends the input.
  bool take_interrupt();

 private:
  StandardStreams& streams_;
  Signals signals_;
  TextLines lines_{"standard input"};
  bool from_terminal_;
  bool stopped_ = false;
};

}  // namespace twinlamp::frontends
