// Times the native engine: beside dfrotz, and as a world grows.
#include <random>
#include <string>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t turns = 20'000;

// The walkthrough, short of its ending, over and over.
void time_beside_dfrotz() {
  const fs::path story = shared_path("stories/zork1.z3");
  const fs::path commands = shared_path("workloads/zork1.commands");
  if (skipped_without(story)) return;
  const fs::path world = source_path("stories/lost-property");
  Script round = load_script(world / "walkthrough.txt");
  round.pop_back();
  std::string script;
  std::size_t count = 0;
  for (; count < turns; count += round.size() + 2) script += script_text(round) + "restart\nyes\n";

  const ScratchFolder folder;
  const auto seconds =
      best_seconds({run_task(world, folder.write("script", script)), dfrotz_task(story, commands)});
  const double ours = seconds[0] / static_cast<double>(count);
  const double theirs = seconds[1] / static_cast<double>(load_script(commands).size());
  fmt::print("lost-property: {:.1f}x the turns a second of dfrotz on Zork I, {:.1f} us a turn\n",
             theirs / ours, ours * 1e6);
}

// A ring of rooms, each with a short cut, a thing and a rule.
std::string generated_world(int rooms) {
  std::string text = "player: {in: room0}\nrooms:\n";
  for (int i = 0; i < rooms; ++i) {
    text += fmt::format(
        "  room{0}:\n    name: Room {0}\n"
        "    description: This is room {0} of a long ring, and very like the one before it.\n"
        "    exits: {{north: room{1}, south: room{2}, east: room{3}}}\n",
        i, (i + 1) % rooms, (i + rooms - 1) % rooms, (i * 7 + 3) % rooms);
  }
  text += "things:\n";
  for (int i = 0; i < rooms; ++i) {
    text += fmt::format(
        "  stone{0}:\n    name: grey stone\n    in: room{0}\n    description: It is marked {0}.\n"
        "    rules: [{{instead: rub, when: self in player, say: It gleams.}}]\n",
        i);
  }
  return text;
}

Task turns_task(const fs::path& world) {
  return [cartridge = load_cartridge(world)] {
    const auto session = cartridge->open({.seed = 1});
    session->start();
    std::mt19937 random(1);
    for (std::size_t turn = 0; turn < 10 * turns; turn += 5) {
      for (const char* line : {"take stone", "rub it", "x grey stone", "drop stone"}) {
        session->send(Line{line});
      }
      session->send(Line{random() % 2 ? "north" : "east"});
    }
  };
}

void time_growth() {
  const ScratchFolder folder;
  const auto world = [&](int rooms) {
    return folder.write(fmt::format("ring{}.yaml", rooms), generated_world(rooms));
  };
  const fs::path small = world(100), middle = world(1000), large = world(10'000);
  const auto loading = best_seconds(
      {run_task(small, "/dev/null"), run_task(middle, "/dev/null"), run_task(large, "/dev/null")},
      3);

  fmt::print(
      "loading 100, 1,000 and 10,000 rooms: {:.0f}, {:.0f} and {:.0f} ms; a room of the last costs "
      "{:.2f}x one of the second; peak {:.0f} MB\n",
      loading[0] * 1e3, loading[1] * 1e3, loading[2] * 1e3,
      (loading[2] - loading[0]) / 9900 / ((loading[1] - loading[0]) / 900), peak_megabytes());

  const auto playing = best_seconds({turns_task(small), turns_task(large)}, 3);
  fmt::print("a turn in 10,000 rooms costs {:.2f}x one in 100, which is {:.1f} us\n",
             playing[1] / playing[0], playing[0] * 1e6 / (10 * turns));
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  twinlamp::testing::time_beside_dfrotz();
  twinlamp::testing::time_growth();
}
