// Times the ways in which a program drives a game, beside dfrotz playing the same commands.
#include <string>
#include <thread>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::testing {
namespace {

std::string requests(const std::string& story, const Script& script) {
  std::string text = fmt::format(R"({{"op": "open", "cartridge": "{}", "seed": 1}})"
                                 "\n",
                                 story);
  for (const ScriptLine& line : script) {
    text += fmt::format(R"({{"op": "line", "session": 1, "text": "{}"}})"
                        "\n",
                        line.text);
  }
  return text;
}

void step_with_snapshots(const Cartridge& cartridge, const Script& script) {
  const auto session = cartridge.open({.seed = 1});
  session->start();
  for (const ScriptLine& line : script) {
    session->restore(session->snapshot());
    session->send(Line{line.text});
  }
}

void time_driving() {
  const std::string story = shared_path("stories/zork1.z3");
  const std::string commands = shared_path("workloads/zork1.commands");
  if (skipped_without(story)) return;
  const Script script = load_script(commands);
  const auto cartridge = load_cartridge(story);
  const ScratchFolder folder;
  const std::string twinlamp = build_path("twinlamp");
  const Task library = [&] { step_with_snapshots(*cartridge, script); };
  const Task two_threads = [&] {
    const std::jthread other(library);
    library();
  };
  const auto seconds =
      best_seconds({dfrotz_task(story, commands),
                    program_task({.words = {twinlamp, "run", story, "--seed", "1", "--json"},
                                  .input = commands}),
                    program_task({.words = {twinlamp, "serve"},
                                  .input = folder.write("requests", requests(story, script))}),
                    library, two_threads});
  fmt::print("Zork I, {} turns, as a multiple of dfrotz's speed\n", script.size());
  fmt::print("{:>6.1f}x  run --json\n", seconds[0] / seconds[1]);
  fmt::print("{:>6.1f}x  serve, pipelined\n", seconds[0] / seconds[2]);
  fmt::print("{:>6.1f}x  the library, with a snapshot taken and restored at each step\n",
             seconds[0] / seconds[3]);
  fmt::print("Two threads do {:.2f}x the work of one\n", 2 * seconds[3] / seconds[4]);
}

}  // namespace
}  // namespace twinlamp::testing

int main() { twinlamp::testing::time_driving(); }
