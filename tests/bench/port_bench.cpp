// Times the port of Zork I beside dfrotz playing the original, with loading included.
#include <string>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"

int main() {
  using namespace twinlamp::testing;
  const std::string story = shared_path("stories/zork1.z3");
  const std::string commands = shared_path("workloads/zork1.commands");
  if (skipped_without(story) || skipped_without(dfrotz)) return 0;
  const Launch port{
      .words = {build_path("twinlamp"), "run", "zork1-native", "--story", story, "--seed", "1"}};
  Launch workload = port;
  workload.input = commands;
  const auto seconds =
      best_seconds({dfrotz_task(story, commands), program_task(workload), program_task(port)});
  fmt::print("The port of Zork I on its workload, as a multiple of dfrotz's speed on the story\n");
  fmt::print("{:>6.1f}x  run\n", seconds[0] / seconds[1]);
  fmt::print("{:>6.0f}%  of which is loading\n", 100 * seconds[2] / seconds[1]);
}
