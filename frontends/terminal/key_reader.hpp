// From what the terminal sends to strokes. ncurses names the keys. Pastes and the mouse are read
// here, since terminfo entries disagree with their own terminals about those.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

#include "twinlamp/frontends/terminal/keys.hpp"

namespace twinlamp::frontends {

class KeyReader {
 public:
  /// Adds whatever has come, without waiting.
  void read(std::deque<Stroke>& strokes);

 private:
  std::optional<Stroke> read_one();
  std::optional<Stroke> read_after_escape();
  std::optional<Stroke> read_sequence();
  std::optional<Stroke> read_mouse(int button, int column, int row);

  bool pasting_ = false;
  bool after_return_ = false;
  bool drained_ = false;
  Position last_click_;
  std::chrono::steady_clock::time_point last_click_time_;
};

/// Takes back from ncurses the sequences that are read here. Call it once ncurses has started.
void reclaim_sequences();

}  // namespace twinlamp::frontends
