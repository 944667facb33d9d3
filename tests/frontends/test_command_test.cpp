// `twinlamp test`: RegTest's verdicts, and what blessing must leave alone.
#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

/// The probe answers most lines with "Heard: " and the line.
int verdict_on(const std::string& tests) {
  const ScratchFolder folder;
  return run_twinlamp({"test", folder.write("a.regtest", tests), "--game", probe_story()})
      .exit_code;
}

TEST_CASE("a check after an include is made on the last reply") {
  CHECK(verdict_on("* -base\n> hi\n* main\n>{include} -base\nNOT THERE\n") == 1);
  CHECK(verdict_on("* -base\n> hi\n* main\n>{include} -base\nHeard: hi\n") == 0);
}

TEST_CASE("stars, braces and key names mean what they do to RegTest") {
  CHECK(verdict_on("*****\n* a\n> hi\n**********\n** a remark\nHeard\n") == 0);
  CHECK(verdict_on("* a\n>{two words}\n{two words}\n!{Other}\n!{x=1}\n") == 0);
  CHECK(verdict_on("* a\n> /a /a\n{count=2} /a\n") == 0);
  CHECK(verdict_on("* a\n> a a\n{count=2} /a\n") == 1);
  CHECK(verdict_on("* a\n> hi\n{count=0} absent\n") == 1);
  CHECK(verdict_on("* a\n> hi\n>{timer}\n>{arrange}\nHeard: hi\n") == 0);
  CHECK(verdict_on("* a\n> key\n>{char} pagedown\n> key\n>{char} Home\n") == 0);
}

TEST_CASE("remformat decides whether a line answers a key, and whether a reply has the command") {
  const std::string line_for_key = "* a\n> key\n> x\n";
  const std::string echo = "* a\n> hi\n/^hi$\n";
  CHECK(verdict_on(line_for_key) == 0);
  CHECK(verdict_on(echo) == 1);
  CHECK(verdict_on("** remformat: yes\n" + line_for_key) == 1);
  CHECK(verdict_on("** remformat: yes\n" + echo) == 0);
}

TEST_CASE("a pattern is Python's, with its spaces as they are written") {
  CHECK(verdict_on(R"(* a
> a b: café
/^[ -~]*caf
/(?x) a \  b
/(?u)caf\u00e9\Z
/caf\U000000e9
/^Hea{,2}rd
!/(?a)caf\w
!/[[:alpha:]]
!/a  b
)") == 0);
}

TEST_CASE("`--only` with a name that no test has is an error, even beside one that passes") {
  const ScratchFolder folder;
  const std::string file = folder.write("a.regtest", "* one\n* -part\n> hi\nabsent\n");
  const Outcome outcome =
      run_twinlamp({"test", file, "--game", probe_story(), "--only", "one", "--only", "tow"});
  CHECK(outcome.exit_code == 2);
  CHECK_THAT(outcome.errors, Contains("tow: no test has that name"));
  CHECK(run_twinlamp({"test", file, "--game", probe_story(), "--only=*"}).exit_code == 0);
  CHECK(run_twinlamp({"test", file, "--game", probe_story(), "--only=*part"}).exit_code == 1);
}

TEST_CASE("a failed rule fails a test of either kind, and is never blessed") {
  const ScratchFolder folder;
  folder.write("world.yaml", R"(title: Bell
player: {in: hall}
variables: {zero: 0}
rooms: {hall: {name: Hall}}
rules:
  - {before: wait, set: zero = 1 / zero}
)");
  const std::string transcript = folder.write("a.transcript", ">wait\n>look\n");
  for (const Outcome& outcome :
       {run_twinlamp({"test", folder.write("a.regtest", "* a\n> wait\n")}),
        run_twinlamp({"test", transcript}), run_twinlamp({"test", transcript, "--bless"})}) {
    CHECK(outcome.exit_code == 3);
    CHECK_THAT(outcome.output, Contains("a rule failed"));
  }
  CHECK(read_file(transcript) == ">wait\n>look\n");
  const auto expecting = [&](const std::string& lines) {
    return run_twinlamp({"test", folder.write("a.regtest", "* a\n" + lines)}).exit_code;
  };
  CHECK(expecting("> wait\n{failure} division by zero\n> look\nHall\n") == 0);
  CHECK(expecting("> wait\n{failure} something else\n") == 1);
  CHECK(expecting("> look\n{failure} division by zero\n") == 1);
}

TEST_CASE("`--bless` leaves every file that is no transcript as it is") {
  const ScratchFolder scratch;
  const std::filesystem::path world = scratch.path() / "w";
  REQUIRE(run_twinlamp({"new", world}).exit_code == 0);
  scratch.write("w/README.md", "Notes\n\n> look around first\n");
  scratch.write("w/walkthrough.txt", "> north\n> south\n");
  for (const std::filesystem::path& file : paths_in(world)) {
    const std::string before = read_file(file);
    CHECK(run_twinlamp({"test", file, "--bless"}).exit_code ==
          (file.extension() == ".transcript" ? 0 : 2));
    CHECK(read_file(file) == before);
  }
}

TEST_CASE("`--bless` keeps comments in their places, and the file's line endings") {
  const ScratchFolder folder;
  const std::string file = folder.write(
      "a.transcript", "\uFEFF# Top.\r\n\r\n# First.\r\n>hi\r\n# Second.\r\n>roll\r\n# End.\r\n");
  const auto test = [&](std::vector<std::string> more) {
    more.insert(more.begin(), {"test", file, "--game", probe_story()});
    return run_twinlamp(more).exit_code;
  };
  REQUIRE(test({"--bless"}) == 0);
  std::string blessed = read_file(file);
  CHECK_THAT(blessed, StartsWith("\uFEFF# Top.\r\n") &&
                          Contains("# First.\r\n>hi\r\nHeard: hi\r\n") &&
                          Contains("# Second.\r\n>roll\r\n") && Catch::EndsWith("# End.\r\n"));
  CHECK(test({}) == 0);

  blessed.insert(blessed.find("Heard"), "# Under.\r\n");
  std::string stale = blessed;
  folder.write("a.transcript", stale.replace(stale.find("Heard"), 5, "Said"));
  CHECK(test({}) == 1);
  CHECK(test({"--bless"}) == 0);
  CHECK(read_file(file) == blessed);
}

TEST_CASE("`--bless` refuses to lose a command that lacks its prompt, or an unknown setting") {
  const ScratchFolder folder;
  const std::string header = "** game: tutorial\n";
  const std::string file = folder.write("a.transcript", header + ">north\n");
  REQUIRE(run_twinlamp({"test", file, "--bless"}).exit_code == 0);
  const std::string blessed = read_file(file);
  for (const std::string& text :
       {header + "north\nwest\n", header + "NORTH\n", header + ">north\nWest\n>look\n",
        header + "** sede: 3\n>north\n", blessed + "take torch\n"}) {
    folder.write("a.transcript", text);
    const Outcome outcome = run_twinlamp({"test", file, "--bless"});
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains("blessing would lose"));
    CHECK(read_file(file) == text);
  }
}

TEST_CASE("`--junit` replaces only a JUnit report, and writes only what XML allows") {
  const ScratchFolder folder;
  const std::string file = folder.write("a.regtest", "* odd\uFFFE\uFFFF\n> hi\nabsent\uFFFE\n");
  const auto report_to = [&](const std::string& path) {
    return run_twinlamp({"test", file, "--game", probe_story(), "--junit", path});
  };
  const std::string report = folder.path() / "report.xml";
  CHECK(report_to(report).exit_code == 1);
  CHECK(report_to(report).exit_code == 1);
  CHECK_THAT(read_file(report), Contains("absent") && !Contains("\uFFFE") && !Contains("\uFFFF"));
  CHECK_THAT(report_to("/dev/stdout").output, Contains("FAILED") && Contains("<testsuites>"));
  CHECK_THAT(report_to(file).errors, Contains("is not a JUnit report"));
  CHECK_THAT(read_file(file), StartsWith("* odd"));
}

TEST_CASE("tests in a linked folder are run, once") {
  const ScratchFolder folder;
  folder.write("elsewhere/a.regtest", "* a\n> hi\nabsent\n");
  folder.write("tests/b.regtest", "* b\n");
  std::filesystem::create_symlink("../elsewhere", folder.path() / "tests/more");
  std::filesystem::create_symlink(".", folder.path() / "tests/again");
  CHECK_THAT(run_twinlamp({"test", folder.path() / "tests", "--game", probe_story()}).output,
             Contains("2 tests: 1 passed, 1 failed."));
}

}  // namespace
}  // namespace twinlamp::testing
