// Times `check`, `solve` and `map` on the bundled worlds, on generated ones of 30 and 300 rooms,
// and on the solver's test games of a dozen.
#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"

namespace twinlamp::testing {
namespace {

/// A corridor of halls, each with two side rooms. A key in a closed box opens the way onward.
std::string corridor(int rooms) {
  std::string places;
  std::string things;
  const int halls = rooms / 3;
  for (int n = 0; n < halls; ++n) {
    const std::string back =
        n == 0 ? "" : fmt::format(", south: {{to: hall{0}, door: door{0}}}", n - 1);
    places += fmt::format(
        "  hall{0}: {{exits: {{east: store{0}, west: den{0}, north: {{to: hall{1}, door: "
        "door{0}}}{2}}}}}\n"
        "  store{0}: {{exits: {{west: hall{0}}}}}\n  den{0}: {{exits: {{east: hall{0}}}}}\n",
        n, n + 1, back);
    things += fmt::format(
        "  door{0}: {{traits: [door, locked], key: key{0}}}\n"
        "  box{0}: {{in: store{0}, traits: [fixed, container, openable]}}\n"
        "  key{0}: {{in: box{0}, rules: [{{after: unlock, as: second, remove: self, award: 1}}]}}\n"
        "  rug{0}: {{in: den{0}, traits: [scenery]}}\n  pebble{0}: {{in: den{0}, traits: "
        "[fixed]}}\n",
        n);
  }
  return fmt::format(
      "player: {{in: hall0}}\nrooms:\n{}  hall{}: {{rules: [{{on: arrive, win: "
      "Out.}}]}}\nthings:\n{}",
      places, halls, things);
}

void time_tools(std::string_view label, const std::string& world) {
  const auto task = [&](const char* command) {
    return program_task({.words = {build_path("twinlamp"), command, world}});
  };
  const auto quick = best_seconds({task("check"), task("map")}, 3);
  fmt::print("{:<20} {:>7.0f} ms {:>7.0f} ms {:>8.2f} s\n", label, quick[0] * 1000, quick[1] * 1000,
             best_seconds({task("solve")}, 1).front());
}

}  // namespace
}  // namespace twinlamp::testing

int main() {
  using namespace twinlamp::testing;
  fmt::print("{:<20} {:>10} {:>10} {:>10}\n", "world", "check", "map", "solve");
  const ScratchFolder folder;
  for (const int rooms : {30, 300}) {
    time_tools(fmt::format("generated, {} rooms", rooms),
               folder.write("world.yaml", corridor(rooms)));
  }
  for (const char* id : {"tutorial", "lost-property"}) time_tools(id, id);
  for (const std::string id : {"exchange", "fair", "gala", "reactor", "shaft"})
    time_tools(id, source_path("tests/session/solving/games/" + id + ".yaml"));
}
