// Times the terminal from a key to the screen, with little scrollback and with much, and measures
// what it uses while idle. Also times plain mode, with its autosaves, beside `run`.
#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "support/terminal.hpp"

namespace twinlamp::testing {
namespace {

using Clock = std::chrono::steady_clock;

/// The probe story, with that many lines behind it.
class Sitting {
 public:
  explicit Sitting(int lines) : terminal_({{probe_story()}, home_.path()}) {
    terminal_.await_line(">");
    for (int turn = 0; turn < lines / lines_a_turn; ++turn) count();
  }

  Terminal& terminal() { return terminal_; }

  /// Gives the seconds from Enter to the reply on the screen.
  double count(int pause_ms = 0) {
    terminal_.type("count");
    terminal_.await_line(">count");
    terminal_.listen(pause_ms);
    const std::string reply = std::to_string(++count_);
    return time("\r", [&] { return terminal_.row(terminal_.cursor().row - 2) == reply; });
  }

  /// Gives the seconds from a letter to its echo.
  double type_letter() {
    const double seconds = time("x", [&] { return terminal_.cursor().column == 2; });
    terminal_.type("\b");
    terminal_.await_line(">");
    return seconds;
  }

 private:
  static constexpr int lines_a_turn = 3;

  double time(std::string_view key, const std::function<bool()>& shown) {
    const Clock::time_point start = Clock::now();
    terminal_.type(key);
    terminal_.await(shown, "the screen");
    return std::chrono::duration<double>(Clock::now() - start).count();
  }

  ScratchFolder home_;
  Terminal terminal_;
  int count_ = 0;
};

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void time_keys(Sitting& much) {
  std::vector<double> letters[2];
  std::vector<double> replies[2];
  for (int round = 0; round < 100; ++round) {
    Sitting little(10);  // Afresh each time, since every reply adds to it.
    for (const int side : {0, 1}) {
      Sitting& sitting = side == 0 ? little : much;
      for (int i = 0; i < 5; ++i) letters[side].push_back(sitting.type_letter());
      replies[side].push_back(sitting.count(10));
    }
  }
  fmt::print("Key to screen, median    10 lines  10,000 lines  ratio\n");
  for (const auto& [name, times] : {std::pair("a letter", letters), std::pair("Enter", replies)}) {
    fmt::print("  {:<20} {:>7.3f} ms {:>10.3f} ms {:>6.2f}\n", name, 1000 * median(times[0]),
               1000 * median(times[1]), median(times[1]) / median(times[0]));
  }
}

void time_idling(Terminal& terminal) {
  clockid_t clock = 0;
  clock_getcpuclockid(terminal.process(), &clock);
  const auto used_after = [&](std::chrono::seconds pause) {
    std::this_thread::sleep_for(pause);
    timespec used{};
    clock_gettime(clock, &used);
    return used.tv_sec * 1'000'000'000 + used.tv_nsec;
  };
  const auto settled = used_after(std::chrono::seconds(1));
  fmt::print("Idle for 3 s: {} ns of processor time\n",
             used_after(std::chrono::seconds(3)) - settled);
}

void time_plain_mode() {
  const std::string story = shared_path("stories/zork1.z3");
  const std::string commands = shared_path("workloads/zork1.commands");
  if (skipped_without(story)) return;
  const auto task = [&](const char* command) {
    return [&, command] {
      const ScratchFolder home;
      program_task({.words = {build_path("twinlamp"), command, story, "--seed", "1"},
                    .environment = {"XDG_DATA_HOME=" + home.path().string(),
                                    "XDG_CONFIG_HOME=" + home.path().string()},
                    .input = commands})();
    };
  };
  const std::vector<double> seconds =
      best_seconds({task("play"), task("run"), dfrotz_task(story, commands)}, 5);
  fmt::print(
      "Plain mode on the zork1 workload: {:.0f} ms, {:.1f} times run's time, {:.1f} times dfrotz's "
      "speed\n",
      1000 * seconds[0], seconds[0] / seconds[1], seconds[2] / seconds[0]);
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  using namespace twinlamp::testing;
  Sitting much(10'000);
  time_keys(much);
  time_idling(much.terminal());
  time_plain_mode();
}
