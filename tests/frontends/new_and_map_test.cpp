// `twinlamp new` and `twinlamp map`, and the tests that are kept beside worlds.
#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {

using Catch::Contains;

TEST_CASE("each feature's small world plays as its test says") {
  const Outcome outcome = run_twinlamp({"test", source_path("tests/native/features")});
  INFO(outcome.output << outcome.errors);
  CHECK(outcome.exit_code == 0);
}

TEST_CASE("the original worlds pass their own tests") {
  const std::string id = GENERATE("tutorial", "lost-property");
  const Outcome outcome = run_twinlamp({"test", source_path("stories") / id});
  INFO(outcome.output << outcome.errors);
  CHECK(outcome.exit_code == 0);
}

TEST_CASE("a new world is named after its folder, and comes with a test that wins it") {
  const ScratchFolder scratch;
  const auto folder = scratch.path() / "Zoë's {Game}: #1";
  REQUIRE(run_twinlamp({"new", folder}).exit_code == 0);
  CHECK_THAT(read_file(folder / "win.transcript"),
             Contains("Zoë's {Game}: #1") && Contains("You have won"));
  CHECK(run_twinlamp({"test", folder}).exit_code == 0);

  const std::string schema = read_file(folder / "world.schema.json");
  CHECK(schema == run_twinlamp({"new", "--schema"}).output);
  CHECK_THAT(schema, Contains("\"instead\"") && Contains("\"exits\"") && Contains("\"lamp\"") &&
                         Contains("teleport(room)"));
}

TEST_CASE("a new world overwrites nothing") {
  const ScratchFolder scratch;
  const auto file = scratch.write("world.yaml", "mine");
  CHECK(run_twinlamp({"new", scratch.path()}).exit_code == 2);
  CHECK(run_twinlamp({"new", file}).exit_code == 2);
  CHECK(read_file(file) == "mine");
}

TEST_CASE("a world's map has its exits, with doors dashed") {
  const Outcome outcome = run_twinlamp({"map", "tutorial"});
  CHECK_THAT(outcome.output, Contains("r0 [label=\"The Quay\"") && Contains("The Cellar") &&
                                 Contains("dir=none, style=dashed"));
}

TEST_CASE("a story is mapped by a script, and agrees with the world that it mirrors") {
  const std::string script = source_path("stories/tutorial/walkthrough.txt");
  const Outcome story = run_twinlamp({"map", "tutorial-z", "--script", script, "--text"});
  CHECK_THAT(story.output, Contains("The Hilltop"));
  CHECK(story.output == run_twinlamp({"map", "tutorial", "--text"}).output);
  CHECK(run_twinlamp({"map", "tutorial-z"}).exit_code == 2);
}

TEST_CASE("a map is drawn as SVG by Graphviz") {
  if (skipped_without("/usr/bin/dot")) return;
  CHECK_THAT(run_twinlamp({"map", "tutorial", "--svg"}).output,
             Contains("<svg") && Contains(">The Quay</text>"));
}

}  // namespace twinlamp::testing
