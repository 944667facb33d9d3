// From what the terminal sends to strokes. ncurses names the keys. Pastes and the mouse are read
// here, since terminfo entries disagree with their own terminals about those.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/frontends/terminal/keys.hpp"

namespace twinlamp::frontends {

class KeyReader {
 public:
  /// Adds whatever has come, without waiting.
  void read(std::deque<Stroke>& strokes);
  /// What the terminal has said in answer to questions since the last call, without each Escape.
  std::vector<std::string> take_answers() { return std::exchange(answers_, {}); }

 private:
  std::optional<Stroke> read_one();
  std::optional<Stroke> read_after_escape();
  std::optional<Stroke> read_sequence();
  std::optional<Stroke> read_mouse(int button, int column, int row);

  std::vector<std::string> answers_;
  bool pasting_ = false;
  bool after_return_ = false;
  bool drained_ = false;
  Position last_click_;
  std::chrono::steady_clock::time_point last_click_time_;
};

/// Takes back from ncurses the sequences that are read here. Call it once ncurses has started.
void reclaim_sequences();

}  // namespace twinlamp::frontends
