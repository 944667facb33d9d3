// Holds the bundled port of Zork II to its story, where that is there.
#include <filesystem>

#include <catch2/catch.hpp>

#include "port_checks.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp::testing {
namespace {

std::filesystem::path zork2() { return shared_path("stories/zork2.z3"); }

std::filesystem::path zork2_script(const std::string& name) {
  return source_path("stories/zork2-native/scripts") / name;
}

ComparisonPlan zork2_beside_its_port(std::uint32_t seed) {
  static const Both<Side> sides =
      load_sides({{{"story", zork2()}, {"port", source_path("stories/zork2-native")}}});
  return {.sides = sides,
          .first_seed = seed,
          .last_seed = seed,
          .terms = {.status = true, .dice = true}};
}

TEST_CASE("without Zork II, its port says where to get it") {
  CHECK_THAT(run_twinlamp({"run", "zork2-native"}).errors,
             Catch::Contains("release 63") && Catch::Contains("historicalsource/zork2"));
}

TEST_CASE("Zork II's winning script wins") {
  if (skipped_without(zork2())) return;
  const auto session = load_cartridge(zork2())->open({.seed = 8});
  std::string last = session->start().main.text;
  for (const ScriptLine& line : load_script(zork2_script("win.txt"))) {
    last = session->send(Line{line.text}).main.text;
  }
  CHECK_THAT(last, Catch::Contains("400 (") && Catch::Contains("RESTART"));
}

TEST_CASE("the port of Zork II matches the story draw for draw, whether it is won or lost") {
  if (skipped_without(zork2())) return;
  // The script wins on 8. On 75 it meets the Fantasize spell, for which the story is patched.
  ComparisonPlan plan = zork2_beside_its_port(GENERATE(8U, 75U));
  plan.scripts.push_back({"win", load_script(zork2_script("win.txt"))});
  CHECK(compare(plan).passed());
  // None of the known differences is met on these seeds.
  check_exploring(plan, 1000);
}

TEST_CASE("the port of Zork II matches the story on our own scripts", "[long]") {
  if (skipped_without(zork2())) return;
  check_scripts_in(zork2_script(""), zork2_beside_its_port(1), 3000);
}

}  // namespace
}  // namespace twinlamp::testing
