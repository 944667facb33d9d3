// The port of Zork III, held to its story.
#include <filesystem>

#include <catch2/catch.hpp>

#include "port_checks.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp::testing {
namespace {

std::filesystem::path zork3() { return shared_path("stories/zork3.z3"); }
std::filesystem::path zork3_scripts() { return source_path("stories/zork3-native/scripts"); }

ComparisonPlan zork3_beside_its_port(std::uint32_t first_seed, std::uint32_t last_seed) {
  static const Both<Side> sides =
      load_sides({{{"story", zork3()}, {"port", source_path("stories/zork3-native")}}});
  return {.sides = sides,
          .first_seed = first_seed,
          .last_seed = last_seed,
          .terms = {.status = true, .dice = true}};
}

TEST_CASE("the port of Zork III is bundled, and its script wins it") {
  if (skipped_without(zork3())) return;
  CHECK_THAT(run_twinlamp({"run", "zork3-native", "--story", zork3(), "--seed", "2", "--script",
                           zork3_scripts() / "win.txt"})
                 .output,
             Catch::Contains("Treasury"));
}

TEST_CASE("the port of Zork III matches the story draw for draw, whether it is won or lost",
          "[long]") {
  if (skipped_without(zork3())) return;
  ComparisonPlan plan = zork3_beside_its_port(1, 3);
  plan.scripts.push_back({"win", load_script(zork3_scripts() / "win.txt")});
  CHECK(compare(plan).passed());
  check_exploring(plan, 1500);
}

TEST_CASE("the port of Zork III matches the story on our own scripts", "[long]") {
  if (skipped_without(zork3())) return;
  check_scripts_in(zork3_scripts(), zork3_beside_its_port(1, 1), 2500);
}

}  // namespace
}  // namespace twinlamp::testing
