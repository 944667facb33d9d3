// Margins, search, the footer and a cartridge's options. See comforts.inf.
#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch.hpp>

#include "../plain_player.hpp"
#include "../sound/tones.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

struct Reader : PlainPlayer {
  std::string story = test_story("comforts");

  TerminalLaunch at(ScreenSize size) const { return {{story}, home.path(), {}, size}; }
  void write_settings(std::string_view text) const {
    std::filesystem::create_directories(home.path() / "config/twinlamp");
    home.write("config/twinlamp/settings.yaml", text);
  }
};

void say(Terminal& terminal, std::string_view line, std::string_view reply) {
  terminal.await("Computer");
  terminal.enter(line);
  terminal.await(reply);
}

TEST_CASE_METHOD(Reader, "text stands in the middle, within the width and the margins") {
  const auto [settings, columns, left] = GENERATE(table<std::string, int, int>({
      {"", 80, 0},
      {"", 90, 2},
      {"", 160, 30},
      {"width: Full", 160, 2},
      {"width: 60\nmargin: 0", 160, 50},
      {"margin: 5", 80, 5},
      {"margin: 100", 80, 30},
  }));
  write_settings(settings);
  Terminal terminal(at({columns, 90}));
  say(terminal, "size", "Size " + std::to_string(columns - 2 * left) + " by 89.");
  CHECK(terminal.find("Size").column == left);
  say(terminal, "prose", "60");
  for (int row = 0; row < 89; ++row) CHECK(std::ssize(terminal.row(row)) <= columns - left);
  const int after_prompt = left + 1;
  terminal.await([&] { return terminal.cursor().column == after_prompt; }, "the cursor");
}

TEST_CASE_METHOD(Reader, "a width or a margin that is no number of columns is refused by name") {
  write_settings(GENERATE("width: 5", "width: 100px", "width: auto", "margin: -1", "margin: 2.5"));
  const Outcome outcome = run({"play", "--plain", story});
  CHECK(outcome.exit_code == 2);
  CHECK_THAT(outcome.errors, Contains("settings.yaml:1:1: ") && Contains("a number of columns"));
}

TEST_CASE_METHOD(Reader, "a setting is stored on its own line, however the file's lines end") {
  const std::string end = GENERATE("\n", "\r\n", "\r");
  write_settings("width: 90" + end + "sound: on" + end + "margin: 1" + end);
  play("/mute\n", story);
  CHECK(read_file(home.path() / "config/twinlamp/settings.yaml") ==
        "width: 90" + end + "sound: off" + end + "margin: 1" + end);
}

TEST_CASE_METHOD(Reader, "search finds earlier text in any letter case, and leaves the game be") {
  Terminal terminal(at({80, 24}));
  say(terminal, "accent", "lamp");
  terminal.enter("list");
  terminal.await("[MORE]");
  terminal.type(
      "\x06"
      "café");
  terminal.await("Find: café");
  terminal.await("1 of 1");
  const Position line = terminal.find("The CAF");
  CHECK_FALSE(terminal.style_at({3, line.row}).reverse);
  CHECK((terminal.style_at({4, line.row}).reverse && terminal.style_at({7, line.row}).reverse));
  CHECK_FALSE(terminal.style_at({8, line.row}).reverse);
  terminal.type("\x15lit");
  terminal.await("41 of 41");
  terminal.type(sent::up);
  terminal.await("40 of 41");
  CHECK(terminal.style_at({11, terminal.find("Buoy 39").row}).reverse);
  terminal.type("z");
  terminal.await("Not found");
  terminal.type(sent::escape);
  terminal.await("[MORE]");
}

TEST_CASE_METHOD(Reader, "plain mode's /find gives the paragraphs, and not the command itself") {
  CHECK_THAT(
      play("accent\nsize\n/find Lamp\n/find whale\n", story),
      Contains("Found in one paragraph:\nThe CAFÉ's lamp is lit.\n") && Contains("Not found."));
}

TEST_CASE_METHOD(Reader, "the footer offers control keys while the story takes function keys") {
  Terminal terminal(at({80, 24}));
  terminal.await("F5 undo");
  say(terminal, "key", "Ctrl-_ undo");
  CHECK_THAT(terminal.row(23), Contains("Ctrl-G help") && !Contains("F5"));
  terminal.type("\x1F");
  terminal.await("Undone: key");
  terminal.await("F5 undo");
}

TEST_CASE_METHOD(Reader, "in 24 rows the footer gives way to a story that needs them all") {
  Terminal terminal(at({80, 24}));
  say(terminal, "size", "Size 80 by 24.");
  CHECK_THAT(terminal.row(23), Contains("F1 help"));
  terminal.enter("fill");
  terminal.await([&] { return terminal.row(23) == "Row 24"; }, "the last row");
  terminal.type(" ");
  terminal.await("F1 help");
  terminal.enter("nearly");
  terminal.await("[MORE]");
  for (const char* line : {"First line.", "Second line."}) {
    if (!terminal.shows(line)) terminal.type(" ");
    terminal.await(line);
  }
}

TEST_CASE_METHOD(Reader, "a footer that is off still says [MORE], and hides no line") {
  Terminal terminal({{story, "--footer", "off"}, home.path(), {}, {80, 30}});
  say(terminal, "size", "Size 80 by 30.");
  CHECK_FALSE(terminal.shows("F1"));
  terminal.enter("list");
  terminal.await("[MORE]");
  CHECK(terminal.row(28) == "Buoy 28 is lit.");
  terminal.type(" ");
  terminal.await([&] { return terminal.row(29) == ">"; }, "the prompt");
  CHECK(terminal.shows("Buoy 29 "));
}

TEST_CASE_METHOD(Reader, "the panel's choices take effect, and are remembered") {
  Terminal terminal(at({120, 30}));
  say(terminal, "/options", "this cartridge");
  for (const std::string_view key :
       {sent::left, sent::down, sent::down, sent::left, sent::down, sent::down, sent::left}) {
    terminal.type(key);
  }
  terminal.await("90");
  terminal.type(sent::escape);
  terminal.await([&] { return !terminal.shows("this cartridge"); }, "the game");
  say(terminal, "size", "Size 90 by 30.");
  say(terminal, "/restart", "Computer 11.");
  CHECK(run({"options", story}).output ==
        "interpreter: 11 (Tandy Color)\nblorb: auto\nfooter: off\n");
}

TEST_CASE_METHOD(Reader, "options are set by flags or in plain mode, all or none") {
  CHECK_THAT(run({"play", story, "--interpreter", "ibm-pc"}).output, Contains("Computer 6."));
  CHECK_THAT(play("/restart\n/options interpreter Amiga\n/restart\n", story),
             Contains("Computer 6.") && Contains("Computer 4."));
  for (const auto& [flag, value, cause] :
       {std::array<std::string, 3>{"--footer", "up", "auto, on or off"},
        {"--blorb", story, "not a Blorb"}}) {
    const Outcome outcome = run({"options", story, "--interpreter", "2", flag, value});
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains(cause));
  }
  CHECK(run({"options", story, "--interpreter", "12"}).exit_code == 2);
  CHECK_THAT(run({"options", story}).output, Contains("interpreter: 4 (Amiga)"));
  CHECK_THAT(run({"options", "tutorial", "--blorb", "none"}).errors, Contains("only footer"));
}

TEST_CASE_METHOD(Reader, "a chosen Blorb is copied, and takes the place of the story's own") {
  const std::string bare = build_path("tests/frontends/tones.z5");
  const std::string blorb = write_tones(home);
  write_settings("sound: off");
  CHECK_THAT(play("p381\n", bare), !Contains("a bell"));
  CHECK(run({"options", bare, "--blorb", blorb}).exit_code == 0);
  std::filesystem::remove(blorb);
  CHECK_THAT(play("p381\n", bare), Contains("a bell"));
  CHECK_THAT(play("/options blorb none\np381\n", write_tones(home)), Contains("Turn 3.\n>"));
}

TEST_CASE_METHOD(Reader, "options that cannot be read are reported, and kept aside") {
  play("", story);
  replace_file(folder() / "options.json", R"({"version":2})");
  CHECK_THAT(play("size\n", story),
             Contains("options.json") && Contains("newer") && Contains("Size"));
  CHECK(run({"options", story}).exit_code == 2);
  CHECK(run({"options", story, "--footer", "on"}).exit_code == 0);
  CHECK(read_file(folder() / "options.json.damaged") == R"({"version":2})");
}

TEST_CASE("options of version 1 are read") {
  const std::string stored = R"({"blorb":"/a/b.blb","footer":"off","interpreter":4,"version":1})"
                             "\n";
  const CartridgeOptions options{4, "/a/b.blb", FooterChoice::off};
  CHECK(decode_cartridge_options(stored) == options);
  CHECK(encode(options) == stored);
}

}  // namespace
}  // namespace twinlamp::testing
