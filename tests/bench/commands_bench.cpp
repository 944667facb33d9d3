// Follows walkthroughs, to see how long the valid commands take and how often they include the next
// move. To follow another: commands_bench CARTRIDGE SCRIPT SEED
#include <span>
#include <string>

#include <fmt/format.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "support/walkthrough_moves.hpp"
#include "twinlamp/session/cartridges/loading.hpp"

namespace twinlamp::testing {
namespace {

struct Walkthrough {
  std::filesystem::path cartridge;
  std::filesystem::path script;
  std::uint32_t seed = 1;
};

std::vector<Walkthrough> usual_walkthroughs() {
  const auto played = [](const std::string& name) {
    return shared_path("playthroughs/" + name + ".commands");
  };
  return {
      {shared_path("stories/zork1.z3"), played("zork1"), 12},
      {shared_path("stories/advent.z5"), played("advent"), 5},
      {tutorial_story(), source_path("stories/tutorial-z/walkthrough.txt")},
      {source_path("stories/zork1-native"), played("zork1"), 12},
      {source_path("stories/tutorial"), source_path("stories/tutorial/walkthrough.txt")},
      {source_path("stories/lost-property"), source_path("stories/lost-property/walkthrough.txt")}};
}

void follow_all(const std::vector<Walkthrough>& walkthroughs) {
  const auto zork = shared_path("stories/zork1.z3");
  const auto workload = shared_path("workloads/zork1.commands");
  if (skipped_without(zork)) return;
  const double turn = best_seconds({dfrotz_task(zork, workload)}).front() /
                      static_cast<double>(load_script(workload).size());
  fmt::print("The median list of valid commands, also in turns of dfrotz on Zork I\n");
  fmt::print("{:<16} {:>8} {:>8} {:>15} {:>7}  missed\n", "game", "ms", "turns", "changing moves",
             "found");
  for (const auto& [path, script, seed] : walkthroughs) {
    LoadOptions options;
    if (path.filename() == "zork1-native") options.story.given = zork;
    const WalkthroughMoves moves =
        follow_walkthrough(load_cartridge(path, options), load_script(script), seed);
    const double median = moves.seconds.empty() ? 0 : moves.seconds[moves.seconds.size() / 2];
    fmt::print("{:<16} {:>8.1f} {:>8.0f} {:>15} {:>6.1f}%  {}\n", path.filename().string(),
               median * 1000, median / turn, moves.changing, moves.percent_found(),
               fmt::join(moves.missed, "; "));
  }
}

}  // namespace
}  // namespace twinlamp::testing

int main(int argc, char** argv) {
  using twinlamp::testing::Walkthrough;
  const std::span arguments(argv, argc);
  twinlamp::testing::follow_all(
      argc == 4 ? std::vector{Walkthrough{arguments[1], arguments[2],
                                          static_cast<std::uint32_t>(std::stoul(arguments[3]))}}
                : twinlamp::testing::usual_walkthroughs());
}
