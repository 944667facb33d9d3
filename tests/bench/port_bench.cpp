// Times the ports of the three Zorks beside dfrotz playing the originals, with loading included.
#include <filesystem>
#include <string>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::testing {
namespace {

/// About 20,000 turns, as Zork I's workload has: the first half of the port's winning script, over
/// and over. Whatever that leads to, the lines after it start the game again.
std::string workload_for(const std::string& game) {
  constexpr std::size_t turns = 20'000;
  const Script script = load_script(source_path("stories/" + game + "-native/scripts/win.txt"));
  const std::size_t half = script.size() / 2;
  std::string commands;
  for (std::size_t played = 0; played < turns; played += half) {
    for (std::size_t i = 0; i < half; ++i) commands += script[i].text + '\n';
    commands += "restart\ny\n";
  }
  return commands;
}

void time_port(const std::string& game, const ScratchFolder& folder) {
  const std::string story = shared_path("stories/" + game + ".z3");
  if (skipped_without(story)) return;
  const std::filesystem::path commands = game == "zork1" ? shared_path("workloads/zork1.commands")
                                                         : folder.write(game, workload_for(game));
  const Launch port{
      .words = {build_path("twinlamp"), "run", game + "-native", "--story", story, "--seed", "1"}};
  Launch workload = port;
  workload.input = commands;
  const auto seconds =
      best_seconds({dfrotz_task(story, commands), program_task(workload), program_task(port)});
  fmt::print("{:>6.1f}x  {}-native, of which {:.0f}% is loading\n", seconds[0] / seconds[1], game,
             100 * seconds[2] / seconds[1]);
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  using namespace twinlamp::testing;
  if (skipped_without(dfrotz)) return 0;
  fmt::print("Each port on a long workload, as a multiple of dfrotz's speed on its story\n");
  const ScratchFolder folder;
  for (const char* game : {"zork1", "zork2", "zork3"}) time_port(game, folder);
}
