// Times pictures in a terminal of 1600 by 900 pixels: how long a turn takes to reach it, and what a
// typed letter sends. Also shows that a story without pictures pays nothing for them.
//
// It plays Night Ferry. `pictures_bench STORY COMMAND...` times another story's commands instead.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "support/terminal.hpp"

namespace twinlamp::testing {
namespace {

/// At 8 by 16 pixels to a cell, with the footer.
constexpr ScreenSize window{200, 57};
constexpr int quiet_ms = 250;

struct Cost {
  double milliseconds = 0;            ///< Until the last byte has been read.
  double processor_milliseconds = 0;  ///< Twinlamp's own, which other programs do not add to.
  std::size_t bytes = 0;
  std::size_t images = 0;
};

double processor_milliseconds_of(pid_t process) {
  clockid_t clock{};
  timespec used{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &used);
  return 1e3 * static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e6;
}

Cost cost_of_typing(Terminal& terminal, std::string_view keys) {
  const std::size_t bytes = terminal.output().size();
  const std::size_t images = terminal.images().count();
  const double used = processor_milliseconds_of(terminal.process());
  const auto start = std::chrono::steady_clock::now();
  auto end = start;
  terminal.type(keys);
  for (int patience = 5000; terminal.listen(patience); patience = quiet_ms) {
    end = std::chrono::steady_clock::now();
  }
  return {std::chrono::duration<double, std::milli>(end - start).count(),
          processor_milliseconds_of(terminal.process()) - used, terminal.output().size() - bytes,
          terminal.images().count() - images};
}

void time_turns(const std::string& story, const std::vector<std::string>& commands) {
  fmt::print(
      "At 1600 by 900   a turn: median    worst  processor   most sent     a letter: sent  "
      "images\n");
  for (const auto& [name, answer] : {std::pair("sixel", answers::sixel),
                                     {"kitty", answers::kitty},
                                     {"iTerm2", answers::iterm},
                                     {"cells", answers::plain}}) {
    const ScratchFolder home;
    Terminal terminal({{story, "--seed", "1"}, home.path(), {}, window, answer});
    terminal.await(">");
    while (terminal.listen(2 * quiet_ms)) continue;
    std::vector<double> times;
    std::size_t most_sent = 0;
    double most_used = 0;
    Cost letter;
    for (const std::string& command : commands) {
      const Cost typed = cost_of_typing(terminal, command.substr(0, 1));
      letter = {0, 0, std::max(letter.bytes, typed.bytes), letter.images + typed.images};
      const Cost turn = cost_of_typing(terminal, command.substr(1) + '\r');
      times.push_back(turn.milliseconds);
      most_used = std::max(most_used, turn.processor_milliseconds);
      most_sent = std::max(most_sent, turn.bytes);
    }
    std::ranges::sort(times);
    fmt::print("  {:<19} {:>6.1f} ms {:>6.1f} ms {:>7.1f} ms {:>8} kB {:>16} B {:>7}\n", name,
               times[times.size() / 2], times.back(), most_used, most_sent / 1000, letter.bytes,
               letter.images);
  }
}

void time_starting_without_pictures() {
  const auto start = [](const char* mode) {
    return [mode] {
      const ScratchFolder home;
      Terminal({{probe_story(), "--pictures", mode}, home.path(), {}, {80, 24}, answers::sixel})
          .await_line(">");
    };
  };
  const std::vector<double> seconds = best_seconds({start("auto"), start("none")}, 25);
  fmt::print(
      "Start of a story without pictures: {:.1f} ms, {:.2f} times that with --pictures none\n",
      1000 * seconds[0], seconds[0] / seconds[1]);
}

}  // namespace
}  // namespace twinlamp::testing

int main(int count, char** words) {
  using namespace twinlamp::testing;
  if (count > 2) {
    time_turns(words[1], {words + 2, words + count});
    return 0;
  }
  // NORTH and SOUTH change the scene, and LOOK scrolls the drop capitals.
  time_turns(night_ferry(), {"look", "north", "ring", "look", "south", "look", "ring"});
  time_starting_without_pictures();
}
