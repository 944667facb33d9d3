// The author's tools, on the bundled worlds and on small ones with a fault planted in each.
#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "support/paths.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/checks/coverage.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Extent = SolveReport::Extent;

/// A key in the yard opens the gate to the lane, which wins. Each part can be replaced.
struct SmallWorld {
  std::string key = "{in: yard}";
  std::string things;
  std::string rooms;
  std::string rest;

  std::filesystem::path write(const ScratchFolder& folder) const {
    return folder.write("small.yaml", fmt::format(R"(player: {{in: yard}}
rooms:
  yard: {{exits: {{north: {{to: lane, door: gate}}}}}}
  lane: {{rules: [{{on: arrive, win: Free.}}]}}
  {}
things:
  gate: {{traits: [door, locked], key: key}}
  key: {}
  {}
{}
)",
                                                  rooms, key, things, rest));
  }
};

SolveReport solve(const SmallWorld& world) {
  const ScratchFolder folder;
  return solve_world(world.write(folder), {.budget = 200'000});
}

std::string findings_in(const std::filesystem::path& path, const LoadOptions& options = {}) {
  std::string text;
  for (const auto& [place, message] : check_world(path, options))
    text += fmt::format("{}: {}\n", place, message);
  return text;
}

TEST_CASE("solve wins the tutorial, and its commands replay with other dice") {
  const auto path = source_path("stories/tutorial");
  const SolveReport report = solve_world(path, {.budget = 25'000});
  REQUIRE_FALSE(report.solutions.empty());
  const Solution& best = report.solutions.front();
  CHECK(best.won);
  CHECK_FALSE(best.needs_seed);
  CHECK(report.extent == Extent::budget_spent);

  ScriptPlayer player(*load_cartridge(path), {.session = {.seed = 99}});
  player.start();
  for (const std::string& command : best.commands) player.play({command});
  CHECK(std::holds_alternative<Ended>(player.wait()));
}

TEST_CASE("a small world is searched through, and a sound one has no dead end") {
  const SolveReport report = solve({});
  CHECK(report.extent == Extent::exhaustive);
  REQUIRE(report.solutions.size() == 1);
  CHECK(report.solutions.front().commands.back() == "go north");
  CHECK(report.dead_ends.empty());
}

TEST_CASE("solve finds a planted dead end") {
  const SolveReport report = solve({.key = "{in: yard, traits: [edible]}"});
  REQUIRE(report.dead_ends.size() == 1);
  CHECK(report.dead_ends.front().proved);
  CHECK(report.dead_ends.front().commands.back() == "eat key");
}

TEST_CASE("solve finds a dead end in a world too large to search through") {
  const ScratchFolder folder;
  const SmallWorld world{
      .key = "{in: yard, traits: [edible]}",
      .things =
          "cup: {in: yard}\n  pot: {in: yard}\n  jug: {in: yard}\n  urn: {in: yard}\n"
          "  box: {in: yard, traits: [container]}\n  bag: {in: yard, traits: [container]}"};
  const SolveReport report = solve_world(world.write(folder), {.budget = 5000});
  CHECK(report.extent == Extent::budget_spent);
  REQUIRE(report.dead_ends.size() == 1);
  CHECK(report.dead_ends.front().commands == std::vector<std::string>{"eat key"});
}

TEST_CASE("solve proves a planted unwinnable world so") {
  const SolveReport report = solve({.key = "{in: lane}"});
  CHECK(report.extent == Extent::exhaustive);
  CHECK(report.solutions.empty());
}

TEST_CASE("solve claims no proof where the dice have a say") {
  const SolveReport report = solve(
      {.key = "{}", .rest = "rules: [{instead: jump, if: random(30000) == 1, move: key to yard}]"});
  CHECK(report.extent == Extent::exhaustive_but_for_dice);
}

TEST_CASE("solve tries the words and numbers that rules mention, and waits for timers") {
  const SolveReport report =
      solve({.key = "{}",
             .things = "dial: {in: yard, traits: [fixed], rules: [{instead: set_to, when: number "
                       "== 417, set: tuned}]}",
             .rest = "flags: [tuned]\ntimers: {post: {after: 4, do: {move: key to yard}}}\n"
                     "rules: [{instead: say, when: \"tuned and mentions(text, 'mayday')\", once: "
                     "true, start: post}]"});
  REQUIRE(report.solutions.size() == 1);
  CHECK_THAT(fmt::format("{}", fmt::join(report.solutions.front().commands, ";")),
             Contains("417") && Contains("mayday"));
}

TEST_CASE("solve reports a rule that fails, with the commands") {
  const SolveReport report =
      solve({.rest = "variables: {n: 0}\nrules: [{instead: jump, set: n = 1 / n}]"});
  REQUIRE(report.failed_rules.size() == 1);
  CHECK_THAT(report.failed_rules.front().message, Contains("division by zero"));
  CHECK(report.failed_rules.front().commands.back() == "jump");
}

TEST_CASE("check finds each planted fault, and nothing else") {
  const auto [world, finding] = GENERATE(table<SmallWorld, std::string>({
      {{.rooms = "attic: {exits: {down: yard}}"},
       "small.yaml:5:3: \"attic\" is a room that no exit"},
      {{.things = "ghost: {}"}, "\"ghost\" can't be got: it is nowhere"},
      {{.things = "coin: {in: yard, traits: [hidden]}"}, "nothing reveals it"},
      {{.things = "safe: {in: yard, traits: [container, locked]}\n  gem: {in: safe}"},
       "locked in \"safe\""},
      {{.things = "spare: {name: key, in: yard, description: Bent.}"}, "can't be named"},
      {{.rest = "flags: [rung]\nrules: [{instead: jump, set: rung}]"}, "\"rung\" is never read"},
      {{.rest = "flags: [rung]\nrules: [{instead: jump, if: rung, say: Up.}]"},
       "\"rung\" is never set"},
      {{.rest = "flags: [a]\nrules: [{instead: jump, when: a and not a, set: a}]"}, "never true"},
      {{.rest = "rules: [{instead: jump, say: No.}, {instead: jump, say: Never.}]"},
       "always comes first"},
      {{.rest = "events: {storm: }\nrules: [{on: storm, say: Rain.}]"}, "nothing raises its event"},
      {{.rest = "actions: {hum: {}}\nrules: [{instead: hum, say: Mm.}]"}, "has no grammar"},
      {{.rest = "endings: {home: {won: true}}"}, "an ending that nothing reaches"},
      {{.key = "{in: yard, points: 5}", .rest = "variables: {max_score: 8}"}, "add up to 5"},
  }));
  const ScratchFolder folder;
  const std::string found = findings_in(world.write(folder));
  CHECK_THAT(found, Contains(finding));
  CHECK(std::ranges::count(found, '\n') == 1);
}

TEST_CASE("check accepts what effects and scripts bring about") {
  const ScratchFolder folder;
  const SmallWorld world{.things = "ghost: {}\n  coin: {in: yard, traits: [hidden]}",
                         .rooms = "attic: {}",
                         .rest =
                             "scripts: {haunt(): 'move(ghost, here)'}\n"
                             "rules: [{instead: jump, teleport: attic, reveal: coin, haunt: }]"};
  CHECK(findings_in(world.write(folder)).empty());
  CHECK_THROWS_AS(check_world(SmallWorld{.key = "{in: yrad}"}.write(folder)), BadInput);
}

TEST_CASE("every bundled world passes check") {
  const auto story = shared_path("stories/zork1.z3");
  for (const auto& entry : std::filesystem::directory_iterator(source_path("stories"))) {
    if (!exists(entry.path() / "world.yaml")) continue;
    if (entry.path().filename() == "zork1-native" && skipped_without(story)) continue;
    LoadOptions options;
    options.story = {story.string()};
    CHECK(findings_in(entry, options) == "");
  }
}

TEST_CASE("coverage lists what a script never reaches") {
  const ScratchFolder folder;
  Coverage coverage(SmallWorld{.rest = "rules: [{instead: jump, say: Up.}]"}.write(folder));
  coverage.play(folder.write("tests/jump.txt", "jump\n").parent_path());
  std::string missed;
  for (const CoveredKind& kind : coverage.so_far()) {
    for (const Finding& part : kind.unreached) missed += part.message + ";";
  }
  CHECK(missed == "lane;lane: on arrive;");
}

TEST_CASE("the original worlds' tests reach every room, rule, topic, hint and ending") {
  const auto path = source_path(GENERATE("stories/tutorial", "stories/lost-property"));
  Coverage coverage(path);
  coverage.play(path);
  for (const CoveredKind& kind : coverage.so_far()) {
    std::string missed;
    for (const auto& [place, name] : kind.unreached) missed += fmt::format("{}: {}\n", place, name);
    CHECK(missed == "");
    CHECK(kind.total > 0);
  }
}

}  // namespace
}  // namespace twinlamp::testing
