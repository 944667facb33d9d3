#include <string>

#include <catch2/catch.hpp>

#include "support/process.hpp"
#include "twinlamp/frontends/cli/commands.hpp"

namespace twinlamp::testing {
namespace {

TEST_CASE("`--version` names the program and its version") {
  const Outcome outcome = run_twinlamp({"--version"});
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.output, Catch::Matches(R"(twinlamp \d+\.\d+\.\d+\n)"));
}

TEST_CASE("every command is listed, has help, and refuses an unknown flag") {
  const std::string overview = run_twinlamp({"--help"}).output;
  for (const frontends::Command& command : frontends::all_commands()) {
    const std::string name(command.name);
    CHECK_THAT(overview, Catch::Contains("\n  " + name + " "));

    const Outcome help = run_twinlamp({name, "--help"});
    CHECK(help.exit_code == 0);
    CHECK_THAT(help.output, Catch::StartsWith("Usage: twinlamp " + name));

    const Outcome misuse = run_twinlamp({name, "--no-such-flag"});
    CHECK(misuse.exit_code == 2);
    CHECK_THAT(misuse.errors, Catch::Contains("--no-such-flag"));
  }
}

}  // namespace
}  // namespace twinlamp::testing
