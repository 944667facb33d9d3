// `compare` passes only what it compared, and replaces no file of another kind.
#include <filesystem>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/editing.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

/// The numbers are those of variants.inf.
enum class Change { none, status_line, menu_title, menu_item, menu_layout, highlight, no_prompt };

struct Shop {
  ScratchFolder folder;

  std::string story(Change change, int version = 5) const {
    constexpr std::size_t release_at = 3;
    std::string bytes = read_file(build_path(fmt::format("tests/session/variants.z{}", version)));
    bytes[release_at] = static_cast<char>(change);
    return folder.write(fmt::format("shop{}.z{}", static_cast<int>(change), version), bytes);
  }

  std::string file(const char* name, const std::string& text) const {
    return folder.write(name, text);
  }

  /// What the story itself writes when it is given SCRIPT and then these commands.
  std::string scripted(const std::string& answer, const std::string& commands) const {
    const std::string path = folder.path() / (answer + ".scr");
    run_twinlamp({"run", story(Change::none)},
                 fmt::format("{}\n\nscript\n{}\n{}", answer, path, commands));
    return read_file(path);
  }

  Outcome against(const std::string& transcript) const {
    return run_twinlamp({"compare", story(Change::none), file("saved.txt", transcript)});
  }
};

TEST_CASE_METHOD(Shop, "compare counts the other windows, but for the status line") {
  const int version = GENERATE(5, 6);
  const auto with = [&](Change change, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"compare", story(Change::none, version), story(change, version)});
    return run_twinlamp(flags, "no\n\nmenu\nq\nlook\n");
  };
  CHECK(with(Change::status_line).exit_code == 0);
  for (const Change change :
       {Change::menu_title, Change::menu_item, Change::menu_layout, Change::highlight}) {
    CAPTURE(version, change);
    const Outcome outcome = with(change);
    CHECK(outcome.exit_code == 1);
    CHECK_THAT(outcome.output, Contains("Turn 3: > menu") && Contains("5 same, 1 different"));
  }
  CHECK_THAT(with(Change::menu_item).output, Contains("[-Pears-]") && Contains("{+Plums+}"));
  CHECK_THAT(with(Change::menu_item, {"--json"}).output,
             Contains(R"("b_windows":"Fruit\n  Plums)"));
  CHECK(with(Change::menu_item, {"--mask", "Pears|Plums"}).exit_code == 0);
  CHECK(with(Change::menu_item, {"--ignore-windows"}).exit_code == 0);
}

TEST_CASE_METHOD(Shop, "compare names a script or transcript that is left over, and fails") {
  const std::string probe = probe_story();
  const std::string two = file("two.txt", "count\nroll\n");
  const std::string four = file("four.txt", "count\nroll\nquote\ncount\n");
  const std::string quits = file("quits.txt", "count\nquit\nroll\n");
  const auto transcript = [&](const char* name, const std::string& script) {
    return file(name, run_twinlamp({"run", probe, "--seed", "1", "--script", script}).output);
  };
  const std::string shorter = transcript("shorter.log", two);
  const std::string longer = transcript("longer.log", four);
  const std::string excuse = file("known", "turn 2: the logs end in different places\n");
  const std::string page = folder.path() / "page.html";

  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{probe, shorter, "--script", four}, "four.txt: 2 lines were not compared, from 'quote' on"},
      {{longer, probe, "--script", two}, "longer.log: 6 lines were not compared, from 'quote' on"},
      {{longer, longer, "--script", two}, "the script ended after turn 2"},
      {{shorter, shorter, "--script", four}, "four.txt: 2 lines were not compared"},
      {{shorter, longer, "--expected", excuse}, "longer.log: 6 lines were not compared"},
      {{probe, probe, "--script", quits}, "1 line was not compared, from 'roll' on"},
      {{probe, probe, "--script", quits, "--seeds", "1-2"}, "0 agree, 0 differ, 2 stopped short"},
      {{probe, probe, "--script", quits, "--explore", "0"}, "both games ended after turn 2"}};
  for (auto [words, message] : cases) {
    words.insert(words.begin(), {"compare", "--html", page});
    CAPTURE(words);
    const Outcome outcome = run_twinlamp(words);
    CHECK(outcome.exit_code == 1);
    CHECK_THAT(outcome.output, Contains(message));
    CHECK_THAT(read_file(page), Contains("<div class=\"failed\">") && Contains("not compared"));
    words.emplace_back("--json");
    CHECK_THAT(run_twinlamp(words).output,
               Contains(R"("passed":false)") && Contains(R"("left_over":[{"file":)"));
  }
}

TEST_CASE_METHOD(Shop, "compare with no commands is a usage error") {
  const std::string probe = probe_story();
  CHECK(run_twinlamp({"compare", probe, probe}).exit_code == 2);
  CHECK(run_twinlamp({"compare", probe, probe}, "# only a comment\n").exit_code == 2);
  CHECK(run_twinlamp({"compare", probe, probe, "--explore", "0"}).exit_code == 2);
  CHECK_THAT(run_twinlamp({"compare", probe, probe, "--script", file("empty.txt", "")}).errors,
             Contains("empty.txt: the script holds no commands"));
}

TEST_CASE_METHOD(Shop, "a port with no prompt agrees on next to nothing when it is explored") {
  const std::string script = file("script.txt", "no\n\nhint\nno\nleave\nno\n");
  const std::string output =
      run_twinlamp({"compare", story(Change::none), story(Change::no_prompt), "--script", script,
                    "--explore", "1000", "--limit", "1", "--json"})
          .output;
  const std::string field = "\"agreement\":";
  REQUIRE_THAT(output, Contains(field) && !Contains(R"("repeated_questions":0)"));
  CHECK(std::stod(output.substr(output.find(field) + field.size())) < 0.02);
}

TEST_CASE_METHOD(Shop, "a difference expected on one turn excuses no other change of numbers") {
  const auto world = [&](const char* name, int year, int height) {
    return file(name, fmt::format("title: T\nplayer: {{in: a}}\n"
                                  "rooms: {{a: {{name: A, description: Built in {}.}}}}\n"
                                  "rules: [{{instead: jump, say: You rise {} feet.}}]\n",
                                  year, height));
  };
  const Outcome outcome =
      run_twinlamp({"compare", world("a.yaml", 1900, 2), world("b.yaml", 1901, 3), "--explore",
                    "1500", "--expected", file("known", "turn 0: the year\n")});
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.output, Contains("You rise [-2-] feet") && !Contains("Built in"));
}

TEST_CASE_METHOD(Shop, "compare reads a transcript begun with SCRIPT, however the opening went") {
  for (const char* answer : {"no", "yes"}) {
    const std::string transcript = scripted(answer, "look\nhint\nno\nlook\n");
    const Outcome outcome = against(transcript);
    CHECK(outcome.exit_code == 0);
    CHECK_THAT(outcome.output, Contains("5 same") && Contains("does not hold the opening"));
    CHECK_THAT(against(replaced(transcript, "are none", "are some")).output,
               Contains("Turn 3: > no") && Contains("4 same, 1 different"));
    CHECK_THAT(against(replaced(transcript, "fruit", "nuts")).output, Contains("Turn 0"));
  }
}

TEST_CASE_METHOD(Shop, "compare reads a transcript begun with /script") {
  const std::string path = folder.path() / "played.txt";
  run_twinlamp({"play", "tutorial", "--plain", "--seed", "1"}, "/script " + path + "\nlook\nn\n");
  for (const char* game : {"tutorial", "tutorial-z"}) {
    const Outcome outcome = run_twinlamp({"compare", game, path});
    CHECK(outcome.exit_code == 0);
    CHECK_THAT(outcome.output, Contains("2 replies compared: 2 same"));
  }
}

TEST_CASE_METHOD(Shop, "compare reads a command that was wrapped, with no script") {
  const std::string command = "put the smallest of the ripe pears in the brown paper bag now";
  const std::string transcript = scripted("no", command + "\n\nlook\n");
  const std::string narrow = replaced(transcript, "the shop, which", "the shop,\nwhich");
  for (const std::string& wrapped : {replaced(command, "pears in", "pears\nin"),
                                     replaced(command, "pears in", "pears i\nn"), '\n' + command}) {
    CAPTURE(wrapped);
    const std::string text = replaced(narrow, command, wrapped);
    CHECK_THAT(against(text).output, Contains("4 same, 0 different"));
    CHECK_THAT(against(replaced(text, "61 letters", "99 letters")).output,
               Contains("3 same, 1 different"));
  }
  // The story ignores words after LOOK, but a line that it does not print is still a difference.
  CHECK(against(replaced(narrow, ">look\n", ">look\nwell\n")).exit_code == 1);
}

TEST_CASE_METHOD(Shop, "compare reads what Frotz writes on SCRIPT, at any width") {
  const std::string zork = shared_path("stories/zork1.z3");
  if (skipped_without(zork) || skipped_without(dfrotz)) return;
  for (const std::string width : {"0", "24", "80"}) {
    const std::string path = folder.path() / width;
    run_program({dfrotz, "-m", "-s", "1", "-S", width, zork},
                "script\n" + path + "\nopen the small mailbox then read leaflet\n\nquit\ny\n");
    CHECK_THAT(run_twinlamp({"compare", zork, path}).output, Contains("5 same, 0 different"));
  }
}

TEST_CASE_METHOD(Shop, "compare and import replace no file of another kind") {
  const std::string precious = "<!DOCTYPE html>\n<title>My own page</title>\n";
  const std::vector<std::string> explore{
      "compare", story(Change::none), story(Change::no_prompt), "--explore", "50", "--limit", "1"};
  const auto with = [&](const char* flag, const std::string& path) {
    std::vector<std::string> words = explore;
    words.insert(words.end(), {flag, path});
    return run_twinlamp(words).exit_code;
  };
  const std::string page = file("index.html", precious);
  const std::filesystem::path notes = file("notes/difference-1.txt", precious);
  const std::filesystem::path world = file("world/mine.yaml", precious);
  CHECK(with("--html", page) == 2);
  CHECK(with("--save-scripts", notes.parent_path()) == 2);
  CHECK(run_twinlamp({"import", tutorial_story(), world.parent_path()}).exit_code == 2);
  CHECK(read_file(page) == precious);
  CHECK(read_file(notes) == precious);
  CHECK_FALSE(std::filesystem::exists(world.parent_path() / "world.yaml"));
  for (int times = 0; times < 2; ++times) {
    CHECK(with("--html", folder.path() / "new.html") == 1);
    CHECK(with("--save-scripts", folder.path() / "new") == 1);
  }
}

TEST_CASE_METHOD(Shop,
                 "compare --live fails for a script left over or a fault, and spares a world") {
  const std::string world = file("world.yaml", "title: Mine\n");
  const auto live = [&](const char* script) {
    return TerminalLaunch{
        {"compare", probe_story(), probe_story(), "--live", "--script", file("script", script)},
        folder.path(),
        {},
        {200, 24}};
  };
  Terminal unfinished(live("quit\ncount\n"));
  unfinished.await("1 line was not compared");
  unfinished.enter("/save " + world);
  unfinished.await("not a list of commands");
  unfinished.enter("/quit");
  CHECK(unfinished.finish() == 1);
  CHECK(read_file(world) == "title: Mine\n");

  Terminal faulted(live("crash\n"));
  faulted.await("1 of 2 replies differ");
  faulted.enter("/quit");
  CHECK(faulted.finish() == 3);
}

}  // namespace
}  // namespace twinlamp::testing
