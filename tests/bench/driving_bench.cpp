// Times the ways in which a program drives a game, beside dfrotz playing the same commands.
#include <algorithm>
#include <fstream>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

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

void step(const Cartridge& cartridge, const Script& script, bool with_snapshots) {
  const auto session = cartridge.open({.seed = 1});
  session->start();
  for (const ScriptLine& line : script) {
    if (with_snapshots) session->restore(session->snapshot());
    session->send(Line{line.text});
  }
}

std::unique_ptr<Session> fork_of(const Cartridge& cartridge, const Session& session) {
  std::unique_ptr<Session> copy = cartridge.open({.seed = 1});
  copy->restore(session.snapshot());
  return copy;
}

std::size_t resident_bytes() {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void time_forks(const Cartridge& cartridge) {
  constexpr int count = 1000;
  const auto session = cartridge.open({.seed = 1});
  session->start();
  const auto fork_and_play = [&] {
    std::unique_ptr<Session> copy = fork_of(cartridge, *session);
    copy->send(Line{"open mailbox"});
    return copy;
  };
  const auto repeated = [](auto action) -> Task {
    return [=] {
      for (int i = 0; i < count; ++i) action();
    };
  };
  const auto seconds =
      best_seconds({repeated([&] { fork_of(cartridge, *session); }), repeated(fork_and_play)});

  std::vector<std::unique_ptr<Session>> forks(count);
  const std::size_t before = resident_bytes();
  std::ranges::generate(forks, fork_and_play);
  fmt::print("A fork takes {:.1f} µs. With its first turn it takes {:.1f} µs, and holds {} KB\n",
             seconds[0] / count * 1e6, seconds[1] / count * 1e6,
             (resident_bytes() - before) / count / 1024);
}

void time_driving() {
  const std::string story = shared_path("stories/zork1.z3");
  const std::string commands = shared_path("workloads/zork1.commands");
  if (skipped_without(story)) return;
  const Script script = load_script(commands);
  const auto cartridge = load_cartridge(story);
  const ScratchFolder folder;
  const std::string twinlamp = build_path("twinlamp");
  const Task library = [&] { step(*cartridge, script, true); };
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
                    library, two_threads, [&] { step(*cartridge, script, false); }});
  fmt::print("Zork I, {} turns, as a multiple of dfrotz's speed\n", script.size());
  fmt::print("{:>6.1f}x  run --json\n", seconds[0] / seconds[1]);
  fmt::print("{:>6.1f}x  serve, pipelined\n", seconds[0] / seconds[2]);
  fmt::print("{:>6.1f}x  the library\n", seconds[0] / seconds[5]);
  fmt::print("{:>6.1f}x  the library, with a snapshot taken and restored at each step\n",
             seconds[0] / seconds[3]);
  fmt::print("Two threads do {:.2f}x the work of one\n", 2 * seconds[3] / seconds[4]);
  time_forks(*cartridge);
}

}  // namespace
}  // namespace twinlamp::testing

int main() { twinlamp::testing::time_driving(); }
