// `run`, `compare` and `test`, as a person or a program calls them.
#include <string>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;

constexpr const char* opening = "The probe is ready, and counts from nothing.\n\n>";

Outcome run_probe(std::string_view input, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"run", probe_story()});
  return run_twinlamp(flags, input);
}

TEST_CASE("run prints each input after its prompt, and stops where the game does") {
  const Outcome outcome = run_probe("count\nkey\nxyz\nkey\n\nkey\n[130]\nquit\ncount\n");
  CHECK(outcome.exit_code == 0);
  CHECK(outcome.output ==
        std::string(opening) +
            "count\n1\n\n>key\nPress a key.\nx\nKey 120.\n\n>key\nPress a key.\n\nKey 13.\n\n"
            ">key\nPress a key.\n[130]\nKey 130.\n\n>quit\nBye.\n");
}

TEST_CASE("run wraps with --width, and prints an object a reply with --json") {
  CHECK(run_probe("", {"--width", "20"}).output ==
        "The probe is ready,\nand counts from\nnothing.\n\n>\n");
  const std::string json = run_probe("key\n\nquit\n", {"--json"}).output;
  CHECK_THAT(json, Catch::StartsWith(R"({"input":null,"text":"The probe is ready)"));
  CHECK_THAT(json, Contains(R"({"input":"key","text":"Press a key.\n","status":{)"));
  CHECK_THAT(json, Contains(R"("waiting":"key"})") && EndsWith("\"waiting\":\"ended\"}\n"));
}

TEST_CASE("run and serve answer a line before the next has come") {
  const auto converse = [](const std::string& command, const std::string& line) {
    return run_program({"bash", "-c",
                        "coproc \"$0\" " + command + "; echo '" + line +
                            "' >&${COPROC[1]}; timeout 20 grep -m1 Heard <&${COPROC[0]}",
                        build_path("twinlamp"), probe_story()})
        .output;
  };
  CHECK_THAT(converse("run \"$1\"", "hello"), Contains("Heard: hello"));
  CHECK_THAT(converse("serve", R"({"op": "Heard"})"), Contains("not an op"));
}

TEST_CASE("a story that faults, loops or prints for ever ends the run with 3") {
  for (const auto& [command, cause] : {std::pair("crash\n", "div"), {"loop\n", "100000 steps"}}) {
    const Outcome outcome = run_probe(command, {"--max-steps", "100000"});
    CHECK(outcome.exit_code == 3);
    CHECK_THAT(outcome.errors, Contains("probe.z5: ") && Contains(cause));
  }
  CHECK_THAT(run_probe("chatter\n").errors, Contains("16 MB"));
}

TEST_CASE("run reports slips only with --strict") {
  CHECK(run_probe("slip\n").errors.empty());
  CHECK_THAT(run_probe("slip\n", {"--strict"}).errors, Contains("probe.z5: "));
}

TEST_CASE("run uses the files that the script names, and harms no other") {
  const ScratchFolder folder;
  const std::string save = folder.path() / "my save.qzl";
  const std::string notes = folder.write("notes", "precious");
  const std::string log = folder.path() / "log";
  CHECK_THAT(run_probe("count\nsave\n" + save + "\n").output, Contains("Save 1."));

  const Outcome outcome = run_probe("save\n" + notes + "\nrestore\n" + notes + "\nrestore\n" +
                                    save + "\nscript\n" + log + "\ncount\n");
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.output,
             Contains("Save 0.") && Contains("Restore failed.") && EndsWith("count\n2\n\n>\n"));
  CHECK_THAT(outcome.errors,
             Contains(notes + ": not a saved game") && Contains(notes + ": it is not"));
  CHECK(read_file(notes) == "precious");
  CHECK_THAT(read_file(log), Contains(">count\n2\n"));
}

TEST_CASE("compare shows a difference in columns, as JSON and as a page where text stays text") {
  const ScratchFolder folder;
  const std::string saved =
      folder.write("saved.txt", std::string(opening) + "hi\nHeard: <b>\x1Bho\n\n>");
  const std::string page = folder.path() / "page.html";
  const Outcome outcome =
      run_twinlamp({"compare", probe_story(), saved, "--html", page, "--width", "45"});
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.output, Contains("Turn 1: > hi\n") &&
                                 Contains("  Heard: [-hi-]        | Heard: {+<b> ho+}\n") &&
                                 EndsWith("2 replies compared: 1 same, 1 different.\n"));
  CHECK_THAT(read_file(page), Contains("<ins>&lt;b&gt; ho</ins>") && !Contains("<b>"));
  CHECK_THAT(
      run_twinlamp({"compare", probe_story(), saved, "--json"}).output,
      Contains(R"("compared":2,"same":1,"different":1)") && Contains(R"("turn":1,"input":"hi")"));
  CHECK(run_twinlamp({"compare", probe_story(), saved, "--mask", "Heard:.*"}).exit_code == 0);
}

TEST_CASE("compare gives the same result on any number of jobs") {
  const ScratchFolder folder;
  const std::string saved =
      folder.write("saved", run_probe("roll\nroll\n", {"--seed", "7"}).output);
  const auto on = [&](const char* jobs) {
    return run_twinlamp({"compare", saved, probe_story(), "--seeds", "1-12", "--jobs", jobs})
        .output;
  };
  CHECK_THAT(on("1"), Contains("12 runs: 1 agree, 11 differ."));
  CHECK(on("1") == on("5"));
}

TEST_CASE("compare keeps saves in memory, and exits with 2 for bad usage and 3 for a fault") {
  const ScratchFolder folder;
  const std::string save = folder.path() / "slot";
  CHECK(run_twinlamp({"compare", probe_story(), probe_story()},
                     "save\n" + save + "\nrestore\n" + save + "\n")
            .exit_code == 0);
  CHECK_FALSE(std::filesystem::exists(save));
  CHECK(run_twinlamp({"compare", probe_story(), probe_story(), "--seeds", "9-1"}).exit_code == 2);
  CHECK(run_twinlamp({"compare", probe_story(), "no-such-side"}).exit_code == 2);
  CHECK(run_twinlamp({"compare", probe_story(), probe_story()}, "crash\n").exit_code == 3);
}

TEST_CASE("test runs every kind of RegTest input and check") {
  const Outcome outcome =
      run_twinlamp({"test", source_path("tests/frontends/probe.regtest"), "--game", probe_story()});
  CHECK_THAT(outcome.output, EndsWith("5 tests: 5 passed, 0 failed.\n"));
  CHECK(outcome.exit_code == 0);
  if (skipped_without(shared_path("conformance/praxix.regtest"))) return;
  CHECK(run_twinlamp({"test", shared_path("conformance/praxix.regtest")}).exit_code == 0);
}

TEST_CASE("test names each failed check by its line, on the screen and in JUnit") {
  const ScratchFolder folder;
  const std::string file =
      folder.write("a.regtest", "** game: " + probe_story() +
                                    "\n* one\n> <&>\nabsent\n!Heard\n{count=2} Heard\n{vital} "
                                    "/^x\nnever checked\n* two\n>{char} a\n* three\n");
  const std::string junit = folder.path() / "junit.xml";
  const Outcome outcome = run_twinlamp({"test", file, "--junit", junit});
  CHECK(outcome.exit_code == 1);
  for (const char* line : {":4: ", ":5: ", ":6: ", ":7: ", ":10: "}) {
    CHECK_THAT(outcome.output, Contains(file + line));
  }
  CHECK_THAT(outcome.output, !Contains("never checked") && EndsWith("1 passed, 2 failed.\n"));
  CHECK_THAT(read_file(junit), Contains(R"(tests="3" failures="2")") && Contains("&lt;&amp;&gt;"));
  CHECK(run_twinlamp({"test", file, "--only", "thr*"}).exit_code == 0);
}

TEST_CASE("test refuses a mistaken file by its line") {
  const ScratchFolder folder;
  for (const char* mistake :
       {">{include} one", ">{include} none", ">{char} what", "{graphics} x", "/(", "* one"}) {
    const std::string file = folder.write("a.regtest", std::string("* one\n") + mistake);
    const Outcome outcome = run_twinlamp({"test", file, "--game", probe_story()});
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains(file + ":2: "));
  }
}

TEST_CASE("`--bless` fills in a transcript, and never loses its commands") {
  const ScratchFolder folder;
  const std::string header = "# Why.\n** game: " + probe_story() + "\n** seed: 4\n";
  const std::string file = folder.write("a.transcript", header + ">roll\n>quote\n>count\n");
  CHECK(run_twinlamp({"test", file}).exit_code == 1);
  CHECK(run_twinlamp({"test", file, "--bless"}).exit_code == 0);
  CHECK(read_file(file) ==
        header + "\n" + run_probe("roll\nquote\ncount\n", {"--seed", "4"}).output);
  CHECK(run_twinlamp({"test", folder.path()}).exit_code == 0);
  CHECK_THAT(run_twinlamp({"test", file, "--seed", "5"}).output,
             Contains("turn 1 (> roll) differs"));

  folder.write("a.transcript", header + ">quit\n>count\n");
  CHECK(run_twinlamp({"test", file, "--bless"}).exit_code == 1);
  CHECK(read_file(file) == header + ">quit\n>count\n");
}

}  // namespace
}  // namespace twinlamp::testing
