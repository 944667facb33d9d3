#include "twinlamp/session/transcripts/explore/exploration.hpp"

#include <array>

#include <catch2/catch.hpp>

#include "support/editing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

struct Fault {
  const char* name;
  const char* file;
  std::string_view sound;
  std::string_view planted;
};

constexpr std::array<Fault, 10> faults{{
    {"a word in a description", "harbour.yaml", "tooth marks", "bite marks"},
    {"a word in a topic", "harbour.yaml", "Trod on a dogfish", "Trod on a catfish"},
    {"a missing synonym", "harbour.yaml", "nouns: [flashlight]", "nouns: [flambeau]"},
    {"a reversed condition", "harbour.yaml", "if: high_lamp is not lit", "if: high_lamp is lit"},
    {"a condition on the wrong room", "hill.yaml", "when: gull in high_light",
     "when: gull in stair"},
    {"an extra exit", "harbour.yaml", "exits: {east: quay}", "exits: {east: quay, north: pasture}"},
    {"an extra exit far along", "hill.yaml", "exits: {down: stair}",
     "exits: {down: stair, west: quay}"},
    {"an effect that says nothing", "harbour.yaml", "- instead: [eat, taste]\n",
     "- instead: [eat, taste]\n        remove: biscuit\n"},
    {"an extra dice draw", "harbour.yaml", "say: Pheep!", "if: random(2) > 0\n        say: Pheep!"},
    {"a timer one turn late", "world.yaml",
     R"(else: {say: "A steam whistle hoots from the quay. The Marigold is in, and wants tying up."})",
     "else: {start: hoot}\n  hoot:\n    after: 2\n    do:\n"
     "      say: A steam whistle hoots from the quay. The Marigold is in, and wants tying up."},
}};

Side tutorial(const Fault* fault = nullptr) {
  const ScratchFolder folder;
  for (const std::string_view name : {"world.yaml", "harbour.yaml", "hill.yaml"}) {
    std::string text = read_file(source_path("stories/tutorial") / name);
    if (fault && name == fault->file) text = replaced(text, fault->sound, fault->planted);
    folder.write(name, text);
  }
  return {"tutorial", load_cartridge(folder.path())};
}

ComparisonPlan plan_for(const Side& sound, const Fault* fault) {
  ComparisonPlan plan;
  plan.sides[0] = sound;
  plan.sides[1] = fault ? tutorial(fault) : sound;
  plan.scripts = {{"walkthrough", load_script(source_path("stories/tutorial/walkthrough.txt"))}};
  return plan;
}

bool differs_on(ComparisonPlan plan, const Script& script) {
  plan.scripts = {{"script", script}};
  return !compare(plan).passed();
}

TEST_CASE("exploration finds each planted fault, and shrinks it until no command can go",
          "[long]") {
  const Side sound = tutorial();
  for (const Fault& fault : faults) {
    CAPTURE(fault.name);
    ComparisonPlan plan = plan_for(sound, &fault);
    // Most faults show at once, so short hunts on fresh seeds are quicker than one long one.
    Exploration exploration;
    for (std::uint32_t seed = 1; seed <= 12 && exploration.passed(); ++seed) {
      plan.first_seed = plan.last_seed = seed;
      REQUIRE(compare(plan).passed());
      exploration = explore(plan, {.turns = 3000, .most_groups = 1});
    }
    CHECK_FALSE(exploration.passed());
    for (const DifferenceGroup& finding : exploration.findings) {
      CAPTURE(script_text(finding.script));
      CHECK(differs_on(plan, finding.script));
      for (std::size_t line = 0; line < finding.script.size(); ++line) {
        Script shorter = finding.script;
        shorter.erase(shorter.begin() + static_cast<long>(line));
        CHECK_FALSE(differs_on(plan, shorter));
      }
    }
  }
}

TEST_CASE("exploration finds nothing between equals, and reaches text that the script does not") {
  const ComparisonPlan plan = plan_for(tutorial(), nullptr);
  const Exploration scripted = explore(plan, {.turns = 0});
  const Exploration explored = explore(plan, {.turns = 1000});
  CHECK(explored.passed());
  CHECK(explored.tally.same == scripted.tally.same + 1000);
  CHECK(explored.reach[1].reached() > scripted.reach[1].reached() + 20);
}

TEST_CASE("like differences are one finding, the same on any number of jobs, unless expected") {
  ComparisonPlan plan = plan_for(tutorial(), &faults[0]);
  plan.last_seed = 3;
  const Exploration exploration = explore(plan, {.turns = 3000});
  REQUIRE(exploration.findings.size() == 1);
  CHECK(exploration.findings[0].count == exploration.tally.different);
  CHECK(exploration.findings[0].count > 1);

  plan.jobs = 1;
  const Exploration again = explore(plan, {.turns = 3000});
  CHECK(again.findings.at(0).script == exploration.findings[0].script);
  CHECK(again.tally.same == exploration.tally.same);

  plan.expectations = parse_expectations("/bite marks/: reworded", "known");
  const Exploration excused = explore(plan, {.turns = 3000});
  CHECK(excused.passed());
  CHECK(excused.tally.expected > 0);
}

TEST_CASE("a stray draw is named where it was made, and reseeding hides its wake") {
  ComparisonPlan plan = plan_for(tutorial(), &faults[8]);
  plan.scripts = {
      {"script", parse_script("w\nlook under dinghy\nblow whistle\ne\ne\nz\nz\nz\nz\nz\nz\nz\n")}};
  const Difference first = compare(plan).runs[0].differences.at(0);
  CHECK(first.turn > 3);
  REQUIRE(first.dice);
  CHECK(first.dice->turn == 3);
  CHECK(first.dice->draws[0].empty());
  CHECK(first.dice->draws[1].at(0).range == 2);

  plan.terms.reseed = true;
  CHECK(compare(plan).passed());
  plan.terms.dice = true;
  CHECK(compare(plan).runs[0].differences.at(0).turn == 3);
}

TEST_CASE("the status counts only when it is asked for") {
  const Fault award{"", "harbour.yaml", "- instead: [eat, taste]\n",
                    "- instead: [eat, taste]\n        set: score += 1\n"};
  ComparisonPlan plan = plan_for(tutorial(), &award);
  plan.scripts = {{"script", parse_script("n\nw\nopen tin\neat biscuit\n")}};
  CHECK(compare(plan).passed());
  plan.terms.status = true;
  CHECK_THAT(compare(plan).runs[0].differences.at(0).answers[1].note, Catch::Contains("Score: 1"));
}

}  // namespace
}  // namespace twinlamp::testing
