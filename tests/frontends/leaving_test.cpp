// However a player leaves, the game resumes with every input, and only a real ending finishes it.
#include <csignal>
#include <string>
#include <vector>

#include <catch2/catch.hpp>

#include "plain_player.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;

TEST_CASE_METHOD(PlainPlayer, "a batch that ends at a question or a fault is saved") {
  const std::string last = GENERATE(as<std::string>(), "save", "restore", "script", "/save",
                                    "/save a\nsave\na", "crash");
  run({probe_story()}, "count\ncount\n" + last + "\n");
  CHECK_THAT(play("count\n"), !Contains("The game is over") && EndsWith("\n3\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "the commands before SAVE on its line are saved, and so is a world") {
  play("count count save\n", test_story("endings"));
  CHECK_THAT(play("count\n", test_story("endings")), EndsWith("\n3\n\n>\n"));
  play("west\nsave\n", "tutorial");
  CHECK_THAT(play("/status\n", "tutorial"), Contains("[The Shingle."));
}

TEST_CASE_METHOD(PlainPlayer, "a batch is saved though nothing reads its output") {
  // The output's reader leaves after the first letter, and only then does the input come.
  const std::string unread = R"(cd "$2"; mkfifo in out; "$0" "$1" <in >out & exec 3>in
                                head -c1 out; echo count >&3; exec 3>&-; wait)";
  run_program({"sh", "-c", unread, build_path("twinlamp"), probe_story(), home.path()}, "",
              home.path());
  CHECK_THAT(play("count\n"), EndsWith("\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "a hang-up at a question or in mid-turn keeps the game and its undo") {
  const auto [last, shown] = GENERATE(table<std::string, std::string>(
      {{"save", "Save as"}, {"script", "transcript to"}, {"loop", "Working"}}));
  Terminal terminal({{probe_story()}, home.path()});
  terminal.await_line(">");
  terminal.enter("count\rcount\rcount\r" + last);
  terminal.await(shown);
  terminal.hang_up();
  terminal.finish();
  const std::string told = play("count\n/undo\n/undo\n/undo\n/undo\n");
  CHECK_THAT(told, Contains("\n4\n") && !Contains("nothing to undo"));
}

TEST_CASE_METHOD(PlainPlayer, "a kill at a question loses nothing") {
  Terminal terminal({{probe_story(), "--plain"}, home.path()});
  terminal.enter("count\rcount\rsave");
  terminal.await("Save as");
  kill(terminal.process(), SIGKILL);
  terminal.finish();
  CHECK_THAT(play("count\n"), EndsWith("\n3\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "QUIT leaves, and the game resumes at the prompt before it") {
  const std::string story = test_story("endings");
  const std::string quitting = GENERATE(
      as<std::string>(), "count\nquit\ny", "count\nQ\nwhat\nyes", "count. quit\ny",
      "count then q\ny", "count\nquit\nno\nquit\ny", "count\nbasta\nsi", "count. basta\nsi");
  CHECK_THAT(play(quitting + "\ncount\n", story), EndsWith("Goodbye.\n"));
  CHECK_THAT(run({"list"}).output, Contains("Hall") && !Contains("(finished)"));
  CHECK_THAT(play("count\n", story), !Contains("Goodbye") && EndsWith("\n>\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "QUIT from a menu leaves, and loses nothing") {
  const std::string story = test_story("endings");
  CHECK_THAT(play(std::string("count\nmenu\n") + GENERATE("q", "x") + "\nz\ncount\n", story),
             EndsWith("Press any key.\n"));
  CHECK_THAT(play("r\ncount\n", story), !Contains("The game is over") && EndsWith("\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "a world's QUIT leaves too, in any language") {
  const std::vector<std::string> spanish{"tutorial", "--lang", "es"};
  run(spanish, "norte\nterminar\nsí\n");
  CHECK_THAT(run(spanish, "/undo\n").output, Contains("[Undone: norte"));
  play("west. quit\nyes\n", "tutorial");
  CHECK_THAT(play("/status\n", "tutorial"), Contains("[The Shingle.") && !Contains("is over"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "a game that an earlier Twinlamp took QUIT to have finished goes on") {
  home.write("data/twinlamp/1-990001-112a/autosave",
             read_file(source_path("tests/frontends/stored/format-1-after-quit.autosave")));
  CHECK_THAT(run({"list"}).output, Contains("The Shingle") && !Contains("(finished)"));
  CHECK_THAT(play("/undo\n", "tutorial-z"), Contains("prompt before it (The Shingle)") &&
                                                Contains("[Undone: west") && !Contains("is over"));
}

TEST_CASE_METHOD(PlainPlayer, "a real ending is finished, and does not leave") {
  const std::string story = test_story("endings");
  const std::string ending = GENERATE(as<std::string>(), "win", "quit\nno\nwin", "leap\nyes",
                                      "win. quit", "bow\nq", "menu\nr\nwin", "help\nwin");
  CHECK_THAT(play("count\n" + ending + "\n", story), Contains("The game is over"));
  CHECK_THAT(run({"list"}).output, Contains("(finished)"));
  CHECK_THAT(play("count\n", story), Contains("The game is over"));
}

TEST_CASE_METHOD(PlainPlayer, "a story is finished at its final question, but not at its help") {
  const std::string story = test_story("endings");
  play("count\nhelp\n", story);
  CHECK_THAT(run({"list"}).output, !Contains("(finished)"));
  CHECK_THAT(play("perish\nquit\ncount\n", story), !Contains("The game is over"));
  CHECK_THAT(run({"list"}).output, Contains("(finished)"));
  CHECK_THAT(play("/undo\ncount\n", story), Contains("[Undone: perish") && EndsWith("\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "QUIT ends the terminal, and the next start shows the prompt before") {
  const TerminalLaunch launch{{test_story("endings")}, home.path()};
  Terminal first(launch);
  first.await_line(">");
  first.enter("count\rquit\ry");
  CHECK(first.finish() == 0);
  CHECK(first.is_restored());
  Terminal second(launch);
  second.await("Resumed");
  CHECK_FALSE(second.shows("Are you sure"));
  second.enter("count");
  second.await("count\n2\n");
}

TEST_CASE_METHOD(PlainPlayer, "a save that a key begins is made, and play goes on") {
  CHECK_THAT(play("x\nslot\nhello\n/undo\n/undo\n", test_story("keyed-save")),
             Contains("Saved as \"slot\"") && Contains("Heard.") && Contains("[Undone: hello]"));
}

}  // namespace
}  // namespace twinlamp::testing
