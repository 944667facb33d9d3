// A rule that fails is a failure to every command that judges a game, though play goes on.
#include <string>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

constexpr const char* sound_part = R"(title: T
player: {in: a}
variables: {n: 0}
rooms:
  a: {name: A, description: Room.}
things:
  bell: {in: a}
)";

struct FailingWorld {
  ScratchFolder folder;
  std::string path = folder.write(
      "bell.yaml", std::string(sound_part) + "rules: [{instead: push, set: n = 1 / n}]\n");
};

TEST_CASE("a failed rule ends run with 3, after the rest of the script") {
  const FailingWorld world;
  const Outcome outcome = run_twinlamp({"run", world.path}, "push bell\ntake bell\n");
  CHECK(outcome.exit_code == 3);
  CHECK_THAT(outcome.errors, Contains("a rule failed: ") && Contains("bell.yaml:8: "));
  CHECK_THAT(outcome.output, Contains("You take the bell."));
  CHECK(run_twinlamp({"run", world.path}, "take bell\n").exit_code == 0);
}

TEST_CASE("a failed rule is a field in run --json and in serve") {
  const FailingWorld world;
  const Outcome run = run_twinlamp({"run", world.path, "--json"}, "push bell\n");
  CHECK(run.exit_code == 3);
  CHECK_THAT(run.output, Contains(R"("waiting":"line","rule_failed":")"));
  const std::string open = R"({"op": "open", "cartridge": ")" + world.path + "\"}\n";
  const auto served = [&](const std::string& text) {
    return run_twinlamp({"serve"},
                        open + R"({"op": "line", "session": 1, "text": ")" + text + "\"}")
        .output;
  };
  CHECK_THAT(served("push bell"), Contains("rule_failed"));
  CHECK_THAT(served("take bell"), !Contains("rule_failed"));
}

TEST_CASE("a failed rule for the status is a failure wherever the status is used") {
  const ScratchFolder folder;
  const std::string world = folder.write(
      "status.yaml", std::string(sound_part) + "procedures:\n  status_room(): {set: n = 1 / n}\n");
  const Outcome run = run_twinlamp({"run", world, "--json"});
  CHECK(run.exit_code == 3);
  CHECK_THAT(run.output, Contains("rule_failed"));
  CHECK(run_twinlamp({"compare", world, world, "--status"}, "look\n").exit_code == 3);
}

TEST_CASE("a failed rule fails compare, even when both sides fail alike") {
  const FailingWorld world;
  const std::string script = "push bell\ntake bell\n";
  const std::string saved =
      world.folder.write("saved.txt", run_twinlamp({"run", world.path}, script).output);
  const std::string excuse = world.folder.write("known", "> push bell: it is known\n");
  for (const Outcome& outcome :
       {run_twinlamp({"compare", world.path, world.path}, script),
        run_twinlamp({"compare", world.path, world.path, "--expected", excuse}, script),
        run_twinlamp({"compare", world.path, world.path, "--explore", "1500", "--limit", "1"}),
        run_twinlamp({"compare", saved, world.path})}) {
    CAPTURE(outcome.output);
    CHECK(outcome.exit_code == 3);
    CHECK_THAT(outcome.errors, Contains("a rule failed: "));
    CHECK_THAT(outcome.output, Contains("rule failed"));
  }
}

TEST_CASE("coverage does not count a failed rule, and check fails") {
  const FailingWorld world;
  const Outcome outcome = run_twinlamp(
      {"check", world.path, "--coverage", world.folder.write("script.txt", "push bell\n")});
  CHECK(outcome.exit_code == 3);
  CHECK_THAT(outcome.errors, Contains("a rule failed: "));
  CHECK_THAT(outcome.output, Contains("0 of 1 rules"));
}

}  // namespace
}  // namespace twinlamp::testing
