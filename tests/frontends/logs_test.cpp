// Transcripts and records: what they hold, and which files they may be written to.
#include <filesystem>
#include <string>

#include <catch2/catch.hpp>

#include "plain_player.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;

/// From the last "You roll" to the end of its line.
std::string last_roll(const std::string& text) {
  const std::size_t start = text.rfind("You roll");
  return text.substr(start, text.find('\n', start) - start);
}

TEST_CASE_METHOD(PlainPlayer, "a record leaves out what was undone, and its saves touch no file") {
  const std::string record = home.path() / "r.txt";
  const std::string name = home.path() / "a name";
  const std::string played =
      play("/record " + record + "\ncount\nsave\n" + name + "\nroll\ncount\n/undo\n/undo\nroll\n");
  CHECK_THAT(read_file(record), EndsWith("\ncount\nsave\n# twinlamp: file\n" + name + "\nroll\n"));
  const std::string replayed = run({"run", probe_story(), "--script", record}).output;
  CHECK_THAT(replayed, StartsWith("The probe is ready") && Contains("Save 1.") &&
                           Contains(last_roll(played)) && !Contains("\n2\n"));
  CHECK_FALSE(std::filesystem::exists(name));
}

TEST_CASE_METHOD(PlainPlayer, "a record begun in the terminal, in a resumed game, replays") {
  const std::string record = home.path() / "r.txt";
  play("count\nroll\n");
  Terminal terminal({{probe_story()}, home.path()});
  terminal.await_line(">");
  terminal.enter("/record " + record + "\rcount\rkey\r#roll\rcount");
  terminal.await("count\n3\n");
  const std::string roll = last_roll(terminal.screen());
  terminal.enter("quit");
  CHECK(terminal.finish() == 0);
  const std::string played = play("roll\n");
  CHECK_THAT(run({"run", probe_story(), "--script", record}).output,
             StartsWith(">count\n2\n") && Contains("Key 35.") && Contains(roll) &&
                 Contains(last_roll(played)) && !Contains("Bye"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "a record goes on past an ending, and a second is added to the first") {
  const std::string story = test_story("endings");
  const std::string record = home.path() / "r.txt";
  play("/record " + record + "\ncount\nwin\n/restart\ncount\n/record\ncount\n", story);
  play("/record " + record + "\ncount\n", story);
  CHECK_THAT(run({"run", story, "--script", record}).output,
             Contains("You have won.") && EndsWith(">count\n3\n\n>\n"));
  const Outcome other = run({"run", probe_story(), "--script", record});
  CHECK(other.exit_code == 2);
  CHECK_THAT(other.errors, Contains("the game stored in the script cannot be used"));
}

TEST_CASE_METHOD(PlainPlayer, "a comparison over many seeds does not play a record's own on each") {
  const std::string record = home.path() / "r.txt";
  play("/record " + record + "\nroll\n");
  const std::string transcript =
      home.write("seed-1.txt", run({"run", probe_story(), "--seed", "1"}, "roll\n").output);
  const auto compare_on = [&](const char* seeds) {
    return run({"compare", probe_story(), transcript, "--script", record, "--seeds", seeds});
  };
  CHECK(compare_on("1-1").exit_code == 0);
  CHECK(compare_on("1-9").exit_code == 1);
  play("/restart\n");
  CHECK_THAT(compare_on("1-9").errors, Contains("sets its own dice"));
}

TEST_CASE_METHOD(PlainPlayer, "a record replays a line that the game began, kept or erased") {
  const std::string record = home.path() / "r.txt";
  Terminal terminal({{test_story("manners")}, home.path()});
  terminal.await_line(">");
  terminal.enter("/record " + record +
                 "\rpreload\re\rpreload\r\x15"
                 "Bo");
  terminal.await("Got bo,");
  CHECK_THAT(run({"run", test_story("manners"), "--script", record}).output,
             Contains("Name: Anne\n") && Contains("Got anne,") && Contains("Got bo,"));
}

TEST_CASE_METHOD(PlainPlayer, "no log is written into a file of another kind without a yes") {
  const std::string command = GENERATE(as<std::string>(), "/script ", "/record ", "script\n");
  const std::string file = home.write("world.yaml", "title: Mine\n");
  CHECK_THAT(play(command + file + "\nno\ncount\n"), Contains("(y/n)") && EndsWith("\n1\n\n>\n"));
  CHECK(read_file(file) == "title: Mine\n");
  play(command + file + "\nyes\ncount\n");
  CHECK_THAT(read_file(file), Contains("count\n"));
}

TEST_CASE_METHOD(PlainPlayer, "the terminal asks before a transcript goes into another file") {
  const std::string file = home.write("notes", "Mine.\n");
  Terminal terminal({{probe_story()}, home.path()});
  terminal.await_line(">");
  terminal.enter("/script " + file);
  terminal.await("something");
  terminal.type("n");
  terminal.await("Nothing is changed.");
  CHECK(read_file(file) == "Mine.\n");
}

TEST_CASE_METHOD(PlainPlayer, "a transcript is added to an earlier one, but not to its successor") {
  const std::string file = home.path() / "log";
  play("/script " + file + "\ncount\n/script\n/script " + file + "\ncount\n");
  CHECK(read_file(file) == "\n>count\n1\n\n>\n>count\n2\n\n>");
  CHECK_THAT(play("/record " + file + "\n"), Contains("is being written there"));
  replace_file(file, "A shopping list.\n");
  CHECK_THAT(play("count\n"), Contains("has been changed. The transcript is off."));
  CHECK(read_file(file) == "A shopping list.\n");
}

TEST_CASE_METHOD(PlainPlayer, "a scripted game adds its transcript to no file of another kind") {
  const std::string file = home.write("world.yaml", "title: Mine\n");
  CHECK_THAT(run({"run", probe_story()}, "script\n" + file + "\ncount\n").errors,
             Contains("holds something else"));
  CHECK(read_file(file) == "title: Mine\n");
}

TEST_CASE_METHOD(PlainPlayer, "a transcript goes whole down a pipe, and waits for none") {
  const std::string pipe = home.path() / "pipe";
  run_program({"mkfifo", pipe});
  CHECK_THAT(play("/script " + pipe + "\n"), Contains("nothing is reading from this pipe"));
  const std::string read = R"(exec 3<>"$2" 4<"$2" 3>&-; "$0" "$1" >/dev/null; cat <&4)";
  CHECK(run_program({"sh", "-c", read, build_path("twinlamp"), probe_story(), pipe},
                    "/script " + pipe + "\ncount\ncount\n", home.path())
            .output == "\n>count\n1\n\n>count\n2\n\n>");
}

TEST_CASE_METHOD(PlainPlayer, "/script all starts with what came before") {
  const std::string file = home.path() / "log";
  play("count\n/status\ncount\n/script all " + file + "\ncount\n");
  CHECK(read_file(file) == run({"run", probe_story()}, "count\ncount\ncount\n")
                               .output.substr(0, read_file(file).size()));
  CHECK_THAT(read_file(file), EndsWith(">count\n3\n\n>"));
}

}  // namespace
}  // namespace twinlamp::testing
