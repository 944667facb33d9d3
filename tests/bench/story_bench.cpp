// Times `twinlamp run` beside dfrotz on story files, and measures the start-up.
#include <array>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

struct Workload {
  std::string_view name;
  fs::path story;
  fs::path commands;
  /// Zoom has no headless build, so its speed is known only as a multiple of dfrotz's.
  double zoom_over_dfrotz = 0;
};

void time_start_up() {
  const fs::path story = shared_path("stories/zork1.z3");
  if (skipped_without(story)) return;
  run_task(story, "/dev/null")();
  const double megabytes = peak_megabytes();
  const auto seconds =
      best_seconds({run_task(story, "/dev/null"), dfrotz_task(story, "/dev/null")}, 50);
  fmt::print("Zork I to its first prompt: {:.2f} ms, {:.1f}x dfrotz's {:.2f} ms, in {:.1f} MB\n",
             seconds[0] * 1000, seconds[0] / seconds[1], seconds[1] * 1000, megabytes);
}

void time_workloads() {
  const auto shared = [](std::string_view name, std::string_view version, double zoom) {
    return Workload{name, shared_path(fmt::format("stories/{}.{}", name, version)),
                    shared_path(fmt::format("workloads/{}.commands", name)), zoom};
  };
  const std::array workloads{
      shared("zork1", "z3", 3.5), shared("advent", "z5", 1.75),
      shared("advent_crowther", "z8", 1.55),
      Workload{"computing", build_path("tests/bench/computing.z5"), "/dev/null", 1.9}};
  fmt::print("{:<16} {:>11} {:>11} {:>9} {:>7}\n", "workload", "twinlamp", "dfrotz", "x dfrotz",
             "x Zoom");
  for (const auto& [name, story, commands, zoom_over_dfrotz] : workloads) {
    if (skipped_without(story)) continue;
    const auto seconds = best_seconds({run_task(story, commands), dfrotz_task(story, commands)});
    const double ratio = seconds[1] / seconds[0];
    fmt::print("{:<16} {:>8.1f} ms {:>8.1f} ms {:>9.1f} {:>7.1f}\n", name, seconds[0] * 1000,
               seconds[1] * 1000, ratio, ratio / zoom_over_dfrotz);
  }
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  twinlamp::testing::time_start_up();
  twinlamp::testing::time_workloads();
}
