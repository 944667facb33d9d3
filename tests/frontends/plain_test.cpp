// Saves, undo, meta commands and the shelf, through plain mode and the shelf's commands.
#include <filesystem>

#include <catch2/catch.hpp>

#include "plain_player.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/player/saves/save_folder.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using Catch::EndsWith;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST_CASE_METHOD(PlainPlayer,
                 "plain mode gives only new text, with no echo, and resumes where it ended") {
  CHECK(play("\xEF\xBB\xBF"
             "count\r\ncount") ==
        "The probe is ready, and counts from nothing.\n\n>\n1\n\n>\n2\n\n>\n");
  CHECK(run({probe_story()}, "count\n").output ==
        "[Resumed where you left off. /restart starts again.]\n>count\n2\n\n>\n3\n\n>\n");
  CHECK_THAT(play("/restart\ncount\n/undo\n/undo\ncount\n"),
             Contains("\n1\n") && Contains("[Undone: /restart") && EndsWith("\n4\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "plain mode reads out a quotation once, and takes a line for a key") {
  const std::string told = play("box\nscene\n", test_story("manners"));
  CHECK(told == "\n>\nA quotation\n\n>\nA lantern hangs here.\n\n>\n");
  CHECK_THAT(play("key\nyes\nkey\n\nkey\n/undo\n"),
             Contains("Key 121.") && Contains("Key 13.") && Contains("[Undone: key]"));
}

TEST_CASE_METHOD(PlainPlayer, "a hundred turns can be undone, also after leaving and coming back") {
  play(repeated("count\n", 120));
  CHECK_THAT(play(repeated("undo\n", 100) + "count\n"),
             Contains("[Undone: count]") && EndsWith("\n21\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "without its slash, a meta command works only if the story lacks the word") {
  CHECK_THAT(play("count\ng\nhelp\nundo\n/nothing\nquit\n"),
             Contains("\n2\n") && Contains("/restore [NAME]") && Contains("Bye.") &&
                 Contains("[Undone: count]") && Contains("no command /nothing"));
  CHECK_THAT(play("x lantern\n", test_story("manners")), Contains("Nothing special."));
}

TEST_CASE_METHOD(PlainPlayer,
                 "a finished or faulted game offers a way on, also when it is resumed") {
  const std::string endings = test_story("endings");
  CHECK_THAT(play("count\nwin\n", endings), Contains("The game is over. You can undo, restore"));
  CHECK_THAT(play("undo\ncount\n", endings),
             Contains("The game is over") && EndsWith("\n2\n\n>\n"));
  play("count\ncount\n");
  const Outcome crash = run({probe_story()}, "crash\n");
  CHECK(crash.exit_code == 3);
  CHECK_THAT(crash.errors, Contains("probe.z5") && Contains("zero"));
  CHECK_THAT(play("count\n"), EndsWith("\n3\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "a save's name can be any text, and its file stays in the folder") {
  const std::string name = GENERATE(as<std::string>(), "../../../out", "/etc/x", "Ünï çödé 日本",
                                    ".", repeated("é", 200));
  CHECK_THAT(play("count\n/save " + name + "\ncount\n/restore " + name + "\ncount\n"),
             EndsWith("\n2\n\n>\n"));
  CHECK(std::distance(fs::directory_iterator(folder() / "saves"), {}) == 1);
}

TEST_CASE_METHOD(PlainPlayer, "a save is overwritten or deleted only after a yes") {
  play("count\n/save a\ncount\n/save a\nno\n/delete a\n\n");
  CHECK_THAT(play("/restore A\ncount\n/save a\ny\n/restore\n1\ncount\n"),
             Contains("\n2\n") && EndsWith("\n3\n\n>\n"));
  CHECK_THAT(play("/delete a\nyes\n/restore a\n"), Contains("There is no save called \"a\""));
}

TEST_CASE_METHOD(PlainPlayer, "a save that was copied or renamed goes by the name of its file") {
  play("count\n/save First\n");
  const fs::path first = *fs::directory_iterator(folder() / "saves");
  fs::copy_file(first, folder() / "saves/My Copy.save");
  play("count\n/save First\ny\n");
  CHECK_THAT(play("/restore 2\ncount\n"), Contains("\"My Copy\"") && EndsWith("\n2\n\n>\n"));
  fs::copy_file(folder() / "saves/My Copy.save", folder() / "saves/First.save");
  CHECK_THAT(play("/restore 1\ncount\n"), EndsWith("\n3\n\n>\n"));
  fs::remove(folder() / "saves/First.save");
  fs::rename(first, folder() / "saves/later.save");
  CHECK_THAT(play("/saves\n/restore later\ncount\n"), !Contains("First") && EndsWith("\n3\n\n>\n"));
  CHECK_THAT(play("/save My Copy\nno\n"), Contains("Overwrite"));
  play("/delete my copy\nyes\n");
  CHECK_FALSE(fs::exists(folder() / "saves/My Copy.save"));
}

TEST_CASE_METHOD(PlainPlayer, "a save's name cannot reach a file outside the folder of saves") {
  play("count\n/save a\n");
  const fs::path outside = folder() / "outside.save";
  replace_file(outside, "kept");
  CHECK_THAT(play("/save ../outside\n"), Contains("Saved as"));
  CHECK(read_file(outside) == "kept");
}

TEST_CASE_METHOD(PlainPlayer, "either kind of restore opens either kind of save") {
  play("count\nsave\nits own\ncount\n/save ours\ncount\n");
  CHECK_THAT(play("/restore its own\ncount\n"), Contains("Save 1.") && EndsWith("\n2\n\n>\n"));
  CHECK_THAT(play("restore\nours\ncount\n"), EndsWith("\n3\n\n>\n"));
  CHECK_THAT(play("restore\nits own\ncount\n"), Contains("Save 2.") && EndsWith("\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer, "a restore reseeds the dice unless play is seeded") {
  const std::string rolls = repeated("roll\n", 8);
  const auto retries_agree = [&](std::vector<std::string> arguments) {
    run(arguments, "/restart\n/save dice\ny\n");
    const auto tail = [&] {
      const std::string told = run(arguments, "/restore dice\n" + rolls).output;
      return told.substr(told.rfind("[Restored"));
    };
    return tail() == tail();
  };
  CHECK_FALSE(retries_agree({probe_story()}));
  CHECK(retries_agree({probe_story(), "--seed", "4"}));
}

TEST_CASE_METHOD(PlainPlayer,
                 "Quetzal files go to dfrotz and come back, and another game's is refused") {
  const std::string ours = home.path() / "ours.qzl";
  const std::string theirs = home.path() / "theirs.qzl";
  play("count\n/export " + ours + "\n");
  CHECK_THAT(play("/import " + ours + "\n", "tutorial-z"),
             Contains("ours.qzl: ") && !Contains("Imported"));
  if (skipped_without(dfrotz)) return;
  run_program({dfrotz, "-L", ours, probe_story()}, "count\ncount\nsave\n" + theirs + "\n");
  CHECK_THAT(play("/import " + theirs + "\ncount\n"),
             Contains("[Imported") && EndsWith("\n4\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "transcripts and records are written as play goes, across a restart") {
  const fs::path& at = home.path();
  play("/script " + (at / "ours").string() + "\n/record " + (at / "record").string() + "\ncount\n");
  play("script\n" + (at / "its").string() + "\ncount\n/script\ncount\n");
  CHECK(read_file(at / "ours") == "\n>count\n1\n\n>script\n\n>count\n2\n\n>");
  CHECK_THAT(read_file(at / "record"),
             Contains("\ncount\n") && Contains("\nscript\n") && EndsWith("/its\ncount\ncount\n"));
  CHECK_THAT(read_file(at / "its"), Contains("count\n3\n"));
}

TEST_CASE_METHOD(PlainPlayer, "a damaged autosave is kept aside, and the one before it resumed") {
  play("count\n");
  play("count\n");
  std::string bytes = read_file(folder() / "autosave");
  bytes = GENERATE_COPY(std::string(), bytes.substr(0, bytes.size() / 2), bytes + "x");
  replace_file(folder() / "autosave", bytes);
  CHECK_THAT(play("count\n"), Contains("could not be used") &&
                                  Contains("The one before it is resumed") &&
                                  !EndsWith("\n1\n\n>\n"));
  CHECK(read_file(folder() / "autosave.damaged") == bytes);
}

TEST_CASE_METHOD(PlainPlayer,
                 "a write that fails is reported, and harms neither play nor earlier saves") {
  play("count\n/save kept\n");
  // A limit on the size of files stands in for a full disk. The pipe is not subject to it.
  const std::string limited = "(ulimit -f 0; exec \"$0\" \"$1\" 2>&1) | cat";
  const Outcome full = run_program({"sh", "-c", limited, build_path("twinlamp"), probe_story()},
                                   "count\n/save kept\ny\nsave\nnew\ncount\n", home.path());
  CHECK_THAT(full.output, Contains("kept.save: File too large") && Contains("Save 0.") &&
                              Contains("\n3\n") && Contains("The autosave failed"));
  CHECK_THAT(play("count\n/restore kept\ncount\n"), Contains("\n2\n") && EndsWith("\n2\n\n>\n"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "the turn count stands still for blank lines, help, saves and loads") {
  CHECK_THAT(play("\nhelp\ncount\n\n/help\nsave\na\n/save b\n/restore b\n/status\n"),
             Contains("Moves: 1."));
}

TEST_CASE_METHOD(PlainPlayer,
                 "the clock runs from an accepted command until help or a save, and is kept") {
  using std::chrono::hours;
  const std::shared_ptr<const Cartridge> story = load_cartridge(probe_story());
  const auto folder = [&] { return std::make_shared<SaveFolder>(home.path(), "The probe"); };
  std::optional<Play> game(std::in_place, story, folder(), PlayOptions{});
  game->work();
  const auto runs_after = [&](const char* line) {
    game->enter({line});
    const PlayClock& clock = game->game().clock();
    const PlayClock::Time now = std::chrono::steady_clock::now();
    return clock.milliseconds(now + hours(1)) > clock.milliseconds(now);
  };
  for (const char* line : {"", "mumble", "help", "/save a"}) CHECK_FALSE(runs_after(line));
  for (const char* stopper : {"/help", "/restore a", "save"}) {
    CHECK(runs_after("count"));
    CHECK_FALSE(runs_after(stopper));
  }
  CHECK_FALSE(runs_after("b"));

  game->game().clock() = PlayClock(90'000);
  game.reset();
  game.emplace(story, folder(), PlayOptions{});
  CHECK(game->game().clock().milliseconds() == 90'000);
}

TEST_CASE_METHOD(PlainPlayer,
                 "a suggestion comes from words seen, and runs only when it is accepted") {
  const std::string manners = test_story("manners");
  CHECK_THAT(play("lanturn\nlabyrinht\n", manners), !Contains("Did you mean"));
  CHECK_THAT(play("scene\nlanturn\n\n", manners),
             Contains("Did you mean \"lantern\"?") && !Contains("Nothing special"));
  CHECK_THAT(play("exmaine\n/\n", manners),
             Contains("Did you mean \"examine\"?") && Contains("Nothing special"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "no suggestion gives away a verb, corrects a name, or defies the setting") {
  const std::string story = test_story("endings");
  CHECK_THAT(play("plug\nsign\nloop\n", story), Contains("Signed.") && !Contains("Did you mean"));
  CHECK_THAT(play("loop\n", story), Contains("Did you mean \"look\"?"));
  home.write("config/twinlamp/settings.yaml", "suggestions: false\n");
  play("look\n", story);
  CHECK_THAT(play("loop\n", story), !Contains("Did you mean"));
}

TEST_CASE_METHOD(PlainPlayer, "/map draws the rooms visited, on either runtime") {
  const std::string cartridge = GENERATE("tutorial-z", "tutorial");
  play("west\neast\nnorth\n", cartridge);
  CHECK_THAT(play("/map\n", cartridge),
             Contains("╔") && Contains("The Quay") && Contains("The Shingle"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "quests follow the game, but no undo takes back an achievement or a death") {
  const std::string cliff = source_path("tests/frontends/stored/cliff.yaml");
  CHECK_THAT(play("/quests\n", cliff), Contains("[ ] Sightseer") && !Contains("robber"));
  CHECK_THAT(play("north\ntake egg\n/quests\njump\n", cliff), Contains("[x] Forage"));
  CHECK_THAT(play("/undo\n/undo\n/restart\nnorth\n/quests\n", cliff),
             Contains("[ ] Forage") && Contains("[x] Nest robber") && Contains("Deaths: 1"));
}

TEST_CASE_METHOD(PlainPlayer, "/trace tells of a world's rules, and a story has none") {
  CHECK_THAT(play("north\n/trace\njump\n", source_path("tests/frontends/stored/cliff.yaml")),
             Contains("cliff.yaml:"));
  CHECK_THAT(play("/trace\n"), Contains("no rules to trace"));
}

TEST_CASE_METHOD(PlainPlayer,
                 "the shelf holds a story once, outlives its file, and keeps its saves") {
  const fs::path story = home.write("games/My Probe.Z5", read_file(probe_story()));
  home.write("games/deeper/copy.z5", read_file(probe_story()));
  home.write("games/notes.txt", "Not a story.");
  CHECK(run({"add", home.path() / "games"}).output ==
        repeated("my-probe: My Probe (Z-machine v5)\n", 2));
  fs::remove(story);
  play("count\n", "my-probe");
  CHECK_THAT(run({"list", "--json"}).output,
             Contains(R"("id": "my-probe")") && Contains(R"("moves": 1)"));
  CHECK_THAT(run({}, "my-probe\ncount\n/eject\nquit\n").output,
             Contains("Last played") && Contains("\n2\n"));

  CHECK(run({"remove", "my-probe"}).exit_code == 0);
  CHECK_THAT(run({"list"}).output, Contains("tutorial-z") && !Contains("my-probe"));
  CHECK_THAT(play("count\n"), EndsWith("\n3\n\n>\n"));
  CHECK(run({"remove", "tutorial-z"}).exit_code == 2);
  CHECK(run({"add", home.path() / "games/notes.txt"}).exit_code == 2);
}

TEST_CASE_METHOD(PlainPlayer, "a story is shelved with the Blorb beside it, also through a link") {
  home.write("games/PROBE.BLB", blorb_of_pictures());
  home.write("games/other.blb", blorb_of_pictures());
  const fs::path story = home.path() / "games/probe.z5";
  GENERATE(false, true) ? fs::create_symlink(home.write("store/1", read_file(probe_story())), story)
                        : fs::copy(probe_story(), story);
  CHECK(run({"add", home.path() / "games"}).exit_code == 0);
  CHECK(paths_in(folder() / "story") ==
        std::vector{folder() / "story/PROBE.BLB", folder() / "story/probe.z5"});
}

TEST_CASE_METHOD(PlainPlayer, "a title cannot send an escape sequence") {
  const fs::path story = home.write("\033]0;owned\a.z5", read_file(probe_story()));
  for (const Outcome& outcome : {run({"add", story}), run({"list"}), run({}, "q\n")}) {
    CHECK_THAT(outcome.output, Contains("owned") && !Contains("\033"));
  }
}

TEST_CASE_METHOD(PlainPlayer, "a name in an error cannot send an escape sequence") {
  const Outcome outcome = run({"run", home.write("\033]0;owned\a.z5", "no story")});
  CHECK(outcome.exit_code == 2);
  CHECK_THAT(outcome.errors, Contains("owned") && !Contains("\033"));
}

TEST_CASE_METHOD(PlainPlayer, "a mistake in the settings is reported with its line") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"mouse: no\ntheem: amber\n", "settings.yaml:2:1: there is no setting 'theem'"},
      {"theme: mauve\n", "there is no theme 'mauve'"},
      {"themes:\n  mine:\n    text: #ffb000\n", "settings.yaml:3:5: a colour is six"},
      {"typewriter: perhaps\n", "typewriter is true or false"},
  }));
  home.write("config/twinlamp/settings.yaml", text);
  const Outcome outcome = run({probe_story()});
  CHECK(outcome.exit_code == 2);
  CHECK_THAT(outcome.errors, Contains(cause));
}

}  // namespace
}  // namespace twinlamp::testing
