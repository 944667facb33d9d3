// Times `twinlamp run` beside dfrotz on story files, and measures the start-up.
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/no_executable_memory.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

struct Workload {
  std::string_view name;
  fs::path story;
  fs::path commands;
  /// Zoom has no headless build, so its speed is known only as a multiple of dfrotz's.
  double zoom_over_dfrotz = 0;
  fs::path longer_story;  ///< For a story that takes no commands: one that does five times as much.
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

std::vector<Workload> workloads() {
  const auto shared = [](std::string_view name, std::string_view version, double zoom) {
    const fs::path story = shared_path(fmt::format("stories/{}.{}", name, version));
    return Workload{name, story, shared_path(fmt::format("workloads/{}.commands", name)), zoom,
                    story};
  };
  return {shared("zork1", "z3", 3.5),
          shared("advent", "z5", 1.75),
          shared("advent_crowther", "z8", 1.55),
          {"computing", build_path("tests/bench/computing.z5"), "/dev/null", 1.9,
           build_path("tests/bench/computing-longer.z5")}};
}

void time_workloads() {
  fmt::print("{:<16} {:>11} {:>11} {:>9} {:>7} {:>16} {:>18}\n", "workload", "twinlamp", "dfrotz",
             "x dfrotz", "x Zoom", "at 5x the length", "interpreter alone");
  const ScratchFolder scratch;
  double product = 1;
  int count = 0;
  for (const auto& [name, story, commands, zoom_over_dfrotz, longer_story] : workloads()) {
    if (skipped_without(story)) continue;
    std::string five_times;
    for (int i = 0; i < 5; ++i) five_times += read_file(commands);
    const fs::path longer = scratch.write("commands", five_times);
    const Task run = run_task(story, commands);
    const auto seconds =
        best_seconds({run, dfrotz_task(story, commands), [&] { without_executable_memory(run); }});
    const auto longer_seconds =
        best_seconds({run_task(longer_story, longer), dfrotz_task(longer_story, longer)}, 3);
    const double zoom = seconds[1] / zoom_over_dfrotz;
    const double longer_ratio = longer_seconds[1] / zoom_over_dfrotz / longer_seconds[0];
    fmt::print("{:<16} {:>8.1f} ms {:>8.1f} ms {:>9.1f} {:>7.1f} {:>16.1f} {:>18.1f}\n", name,
               seconds[0] * 1000, seconds[1] * 1000, seconds[1] / seconds[0], zoom / seconds[0],
               longer_ratio, zoom / seconds[2]);
    product *= longer_ratio;
    ++count;
  }
  fmt::print("At five times the length, the geometric mean is {:.1f}x Zoom\n",
             std::pow(product, 1.0 / count));
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  twinlamp::testing::time_start_up();
  twinlamp::testing::time_workloads();
}
