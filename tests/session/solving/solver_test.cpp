// What `solve` finds and what it proves, on small worlds.
#include "twinlamp/session/authoring/solving/solver.hpp"

#include <algorithm>

#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "../authoring/small_world.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Commands = std::vector<std::string>;

SolveReport solve(const SmallWorld& world, const SolveOptions& options = {.budget = 3000}) {
  const ScratchFolder folder;
  return solve_world(world.write(folder), options);
}

std::string winning_commands(const SolveReport& report) {
  REQUIRE_FALSE(report.solutions.empty());
  REQUIRE(report.solutions.front().won);
  return fmt::format("{}", fmt::join(report.solutions.front().commands, "; "));
}

bool ends_the_game(const std::filesystem::path& path, const Commands& commands,
                   std::uint32_t seed) {
  ScriptPlayer player(*load_cartridge(path), {.session = {.seed = seed}});
  player.start();
  for (const std::string& command : commands) player.play({command});
  return std::holds_alternative<Ended>(player.wait());
}

TEST_CASE("solve wins the tutorial, and its commands replay with other dice", "[long]") {
  const auto path = source_path("stories/tutorial");
  const SolveReport report = solve_world(path, {.budget = 10'000});
  winning_commands(report);
  CHECK_FALSE(report.solutions.front().needs_seed);
  CHECK(ends_the_game(path, report.solutions.front().commands, 99));
}

TEST_CASE("solve wins worlds whose answers are not written beside the command") {
  const auto [name, commands] = GENERATE(table<std::string, std::string>({
      {"dial", "set dial to 42; pull lever"},
      {"code-in-variable", "set dial to 1234"},
      {"word-in-script", "say xyzzy"},
      {"third-push", "push bell; push bell; push bell"},
      {"thirteenth-choice", "talk to bob; 13"},
      {"robot", "robot to go north. push button; go east"},
      {"no-dead-end", "push button"},
  }));
  const SolveReport report =
      solve_world(source_path("tests/session/solving/faults/" + name + ".yaml"), {.budget = 3000});
  CHECK_THAT(winning_commands(report), Catch::EndsWith(commands));
  // The robot cannot be called back, so its orders must all be given at once.
  CHECK(report.dead_ends.size() == (name == "robot" ? 1 : 0));
  CHECK(report.doubts.empty());
}

TEST_CASE("solve works backwards from a condition to what must be typed", "[long]") {
  const auto [condition, typed] = GENERATE(table<std::string, std::string>({
      {"number * 3 + 1 == code", "to 1852667"},
      {"number / 100 == 12 and number % 100 == 34", "to 1234"},
      {"number > code and number < code + 2", "to 5558003"},
      {"is_square_of(number, 1369)", "to 37"},
      {"book[text]", "to zebra"},
      {"mentions(text, 'red') and mentions(text, ['fox', 'vixen'])", "to red fox"},
  }));
  const SolveReport report = solve(
      {.key = "{}",
       .things = fmt::format(
           "dial: {{in: yard, rules: [{{instead: set_to, when: \"{}\", move: key to yard}}]}}",
           condition),
       .rest = "variables: {code: 5558002}\ntables: {book: {zebra: 1}}\n"
               "procedures: {'is_square_of(a, b)': {return: a * a == b}}"});
  CHECK_THAT(winning_commands(report), Contains(typed));
}

// Each takes several seconds unoptimised, so these are run by name.
TEST_CASE("solve reaches every ending of whole games", "[.]") {
  const std::string games = "tests/session/solving/games/";
  const auto [name, endings] = GENERATE_COPY(table<std::string, std::size_t>({
      {games + "exchange.yaml", 1},
      {games + "fair.yaml", 1},
      {games + "ferry.yaml", 2},
      {games + "gala.yaml", 3},
      {games + "motel.yaml", 2},
      {games + "reactor.yaml", 1},
      {games + "shaft.yaml", 1},
      {games + "theatre.yaml", 3},
      {"stories/lost-property", 5},
  }));
  const SolveReport report = solve_world(source_path(name));
  CHECK(report.solutions.size() == endings);
  for (const Solution& solution : report.solutions)
    CHECK(ends_the_game(source_path(name), solution.commands, 1));
}

TEST_CASE("solve wins the puzzles of the optional libraries, and check finds nothing wrong",
          "[long]") {
  const auto [name, command] = GENERATE(table<std::string, std::string>({
      {"jugs", "pour"},
      {"haul", "tie"},
      {"errand", "wait until"},
      {"two-players", "become"},
  }));
  const auto path = source_path("tests/session/solving/libraries/" + name + ".yaml");
  const SolveReport report = solve_world(path, {.budget = 8000});
  CHECK_THAT(winning_commands(report), Contains(command));
  CHECK(ends_the_game(path, report.solutions.front().commands, 2));
  CHECK(report.failed_rules.empty());
  CHECK(check_world(path).empty());
}

TEST_CASE("solve pays a price coin by coin") {
  const SolveReport report = solve({.key = "{}",
                                    .things = "c1: &coin {name: coin, plurals: [coins], in: player}"
                                              "\n  c2: *coin\n  c3: *coin\n  c4: *coin",
                                    .rest = R"(characters:
  elf: {in: yard, gifts: [{thing: [c1, c2, c3, c4], if: count(self) >= 4, move: key to yard}]})"});
  CHECK(std::ranges::count(report.solutions.at(0).commands, "give coin to elf") == 4);
}

TEST_CASE("solve waits for timers") {
  const SolveReport report =
      solve({.key = "{}",
             .rest = "timers: {post: {after: 40, do: {move: key to yard}}}\n"
                     "rules: [{instead: say, when: \"mentions(text, 'mayday')\", start: post}]"});
  CHECK_THAT(winning_commands(report), Contains("mayday"));
}

TEST_CASE("solve proves that a world cannot be won", "[long]") {
  const SolveReport report = solve(GENERATE(
      SmallWorld{.key = "{in: lane}"}, SmallWorld{.key = "{in: yard, traits: hidden}"},
      SmallWorld{.key = "{in: box}", .things = "box: {in: yard, traits: [container, locked]}"},
      SmallWorld{.key = "{in: elf}", .rest = "characters: {elf: {in: yard, obeys: go}}"},
      SmallWorld{
          .key = "{}",
          .things = "dial: {in: yard, traits: settable}\n  bag: {in: yard, traits: container}"
                    "\n  box: {in: yard, traits: container}",
          .rest = "flags: [f]\nrules: [{instead: jump, if: f and chance(5), move: key to yard}]"}));
  CHECK(report.obstacle_to_proof == "");
  CHECK(report.cannot_be_won);
  CHECK(report.solutions.empty());
}

TEST_CASE("solve claims no proof of a win that it only failed to find") {
  const auto [rest, obstacle] = GENERATE(table<std::string, std::string>({
      {"rules: [{instead: jump, if: random(30000) == 7, move: key to yard}]", "a way to win"},
      {"rules: [{instead: jump, if: moves == 100000, move: key to yard}]", "a way to win"},
      {"scripts: {f(t): \"if t:len() == 33 then move(key, yard) end\"}\n"
       "rules: [{instead: say, f: text}]",
       "a script could run"},
  }));
  const SolveReport report = solve({.key = "{}", .rest = rest});
  CHECK(report.solutions.empty());
  CHECK_FALSE(report.cannot_be_won);
  CHECK_THAT(report.obstacle_to_proof, Contains(obstacle));
}

TEST_CASE("a proof has an account of every built-in function") {
  for (const native::Builtin& builtin : native::builtins()) {
    INFO(builtin.signature);
    CHECK(proof::Interpreter::knows_builtin(
        builtin.signature.substr(0, builtin.signature.find('('))));
  }
}

TEST_CASE("a sound world has no dead end named") {
  const SolveReport report = solve({});
  CHECK_THAT(winning_commands(report), Catch::EndsWith("go north"));
  CHECK(report.dead_ends.empty());
  CHECK(report.doubts.empty());
}

TEST_CASE("solve proves a dead end, even in a world with too many states to list", "[long]") {
  const SolveReport report =
      solve({.key = "{in: yard, traits: [edible]}",
             .things = GENERATE(
                 "",
                 "cup: {in: yard}\n  pot: {in: yard}\n  jug: {in: yard}\n"
                 "  box: {in: yard, traits: container}\n  bag: {in: yard, traits: container}")});
  CHECK(report.dead_ends == std::vector<Commands>{{"eat key"}});
}

TEST_CASE("solve finds where a walkthrough goes one way without something that it needs") {
  const ScratchFolder folder;
  const auto path = folder.write("slide.yaml", R"(player: {in: top}
rooms: {top: {exits: {east: shed, down: pit}}, shed: {exits: {west: top}}, pit: {}}
things: {spade: {in: shed}, wall: {in: pit, rules: [{instead: dig, second: spade, win: Out.}]}})");
  const Commands walkthrough{"e", "frobnicate", "take spade", "w", "d", "dig wall with spade"};
  const SolveReport report = solve_world(path, {.budget = 3000, .walkthrough = walkthrough});
  CHECK_THAT(report.dead_ends, Catch::VectorContains(Commands{"e", "frobnicate", "w", "d"}));
  CHECK_THROWS_WITH(solve_world(path, {.walkthrough = Commands{"e"}}), Contains("does not win"));
}

TEST_CASE("solve reports a rule that fails, with the commands") {
  const SolveReport report =
      solve({.rest = "variables: {n: 0}\nrules: [{instead: jump, set: n = 1 / n}]"});
  REQUIRE(report.failed_rules.size() == 1);
  CHECK_THAT(report.failed_rules.front().message, Contains("division by zero"));
  CHECK(report.failed_rules.front().commands.back() == "jump");
}

TEST_CASE("solve says what it did not try, in text and in JSON") {
  const ScratchFolder folder;
  const std::string path =
      SmallWorld{.key = "{}",
                 .rest = "rules: [{instead: jump, if: moves > 9999, move: key to yard}]"}
          .write(folder);
  const Outcome text = run_twinlamp({"solve", path, "--budget", "500"});
  CHECK(text.exit_code == 1);
  CHECK_THAT(text.errors, Contains("did not find a win") && Contains("did not try:") &&
                              !Contains("cannot be won"));
  CHECK_THAT(run_twinlamp({"solve", path, "--budget", "500", "--json"}).output,
             Contains(R"("verdict":"no_win_found")") && Contains(R"("not_tried":["some)"));
}

}  // namespace
}  // namespace twinlamp::testing
