// The real program in a real terminal. Each `await` is an assertion: it throws, with the screen, if
// what it waits for never shows.
#include "support/terminal.hpp"

#include <csignal>
#include <filesystem>
#include <random>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

std::string manners() { return build_path("tests/frontends/manners.z5"); }

struct Home {
  ScratchFolder folder;

  TerminalLaunch with(std::vector<std::string> arguments) const {
    return {std::move(arguments), folder.path()};
  }
};

void ask(Terminal& terminal, std::string_view command, std::string_view reply) {
  terminal.await_line(">");
  terminal.enter(command);
  terminal.await(reply);
}

TEST_CASE_METHOD(Home, "the menu adds, starts and removes cartridges, by keys and by mouse") {
  Terminal terminal(with({}));
  terminal.await("Z-machine v5");
  terminal.type("\x01" + build_path("tests/pro").string() + "be.z5\b\b\b\t");
  terminal.await("probe.z5");
  terminal.enter("");
  terminal.await("Added probe.");
  terminal.click(terminal.find("(Z-machine v5)"));
  terminal.await("Leading Lights ·");
  terminal.type(sent::f3);
  terminal.await("Del remove");
  CHECK(terminal.shows("today"));
  terminal.enter("pro");
  terminal.await("F5 undo");
  ask(terminal, "count", "count\n1\n");
  terminal.enter("/eject");
  terminal.await("Del remove");
  terminal.click(terminal.find("probe  "));
  terminal.await("count\n1\n");
  terminal.enter("eject");
  terminal.await("Del remove");
  terminal.type(sent::del);
  terminal.await("Remove probe? Its saves are kept.");
  terminal.type("y");
  terminal.await("Removed probe.");
  terminal.type("\x11");
  CHECK(terminal.finish() == 0);
  CHECK(terminal.is_restored());
}

TEST_CASE_METHOD(Home,
                 "a story and a world are each found again at the prompt where they were left") {
  Terminal terminal(with({probe_story()}));
  ask(terminal, "ask", "Are you sure?");
  terminal.type("ye");
  terminal.await_line("Are you sure? ye");
  terminal.type(sent::f3);
  terminal.await("Del remove");
  terminal.click(terminal.find("Leading Lights (native)"));
  terminal.await("F5 undo");
  terminal.type(sent::escape);
  ask(terminal, "west", "dinghy");
  terminal.type(sent::f4);
  terminal.await_line("Are you sure? ye");
  terminal.enter("s");
  terminal.await("Good.");
  terminal.type(sent::f4);
  terminal.await("dinghy");
  terminal.type(sent::f5);
  terminal.await("Undone: west");
}

TEST_CASE_METHOD(Home, "a resize reflows the text and keeps the half-typed line") {
  std::filesystem::create_directories(folder.path() / "config/twinlamp");
  folder.write("config/twinlamp/settings.yaml", "width: full\nmargin: 0\n");
  Terminal terminal(with({manners()}));
  ask(terminal, "long", "word12\nword13");
  terminal.type("half typ");
  terminal.await_line(">half typ");
  terminal.resize({30, 20});
  terminal.await("word5\nword6 word7 word8 word9 word10\n");
  terminal.await_line(">half typ");
  terminal.resize({12, 3});
  terminal.await("Too small");
  terminal.resize({250, 10});
  terminal.await("word29 word30");
  terminal.type("ed");
  terminal.await_line(">half typed");
  CHECK(terminal.find("word1 ").row == terminal.find("word30").row);
}

TEST_CASE_METHOD(Home, "a long reply is held at [MORE], and can be scrolled back to") {
  Terminal terminal(with({manners()}));
  ask(terminal, "many", "[MORE]");
  CHECK(terminal.shows(">many\nLine 1 of"));
  terminal.type(" ");
  terminal.await("Line 44 of");
  CHECK(terminal.row(0) == "Line 22 of many.");
  terminal.type(" ");
  terminal.await_line(">");
  terminal.type(sent::wheel_up);
  terminal.await("Scrolled back");
  terminal.type(std::string(sent::page_up) + std::string(sent::page_up));
  terminal.await("Line 1 of");
  terminal.type("x");
  terminal.await_line(">x");
}

TEST_CASE_METHOD(Home, "styles, colours, wide characters, boxes and bleeps reach the terminal") {
  Terminal terminal(with({manners()}));
  ask(terminal, "colours", "Slanted");
  const Style red = terminal.style_at(terminal.find("Red"));
  CHECK((red.foreground && red.foreground->red > 200 && red.background &&
         red.background->blue > 150));
  CHECK(terminal.style_at(terminal.find("Bold")) == Style{.bold = true});
  CHECK(terminal.style_at(terminal.find("Slanted")) == Style{.italic = true});
  ask(terminal, "wide", "日本é|");
  terminal.type("日é");
  terminal.await([&] { return terminal.cursor().column == 4 && terminal.shows(">日é"); },
                 "the cursor");
  terminal.type("\x15");
  ask(terminal, "box", "A quotation");
  CHECK(terminal.find("A quotation") == Position{9, 1});
  ask(terminal, "bleep", "Bleeped.");
  CHECK_THAT(terminal.output(), Contains("\a"));
  ask(terminal, "escape", "[31mStill plain.");
  CHECK(terminal.style_at(terminal.find("Still")) == Style{});
}

TEST_CASE_METHOD(Home, "themes change the colours and are remembered, and NO_COLOR forbids any") {
  Terminal first(with({manners()}));
  ask(first, "/theme amber", "Theme: amber.");
  ask(first, "colours", "Slanted");
  const Rgb amber = first.style_at(first.find("Slanted")).foreground.value();
  CHECK((amber.red == 255 && amber.green > 128 && amber.blue == 0));
  const Style red = first.style_at(first.find("Red"));
  CHECK((red.foreground.value().green < 100 && red.background.value().blue > 150));
  ask(first, "scene", "A lantern");
  first.await([&] { return first.style_at(first.find("Slanted")).foreground->red < 255; },
              "fading");
  first.enter("/quit");
  CHECK(first.finish() == 0);
  CHECK(read_file(folder.path() / "config/twinlamp/settings.yaml") == "theme: amber\n");

  Terminal second({{manners()}, folder.path(), {"NO_COLOR=1"}});
  second.await("Slanted");
  CHECK(second.style_at(second.find("Red")) == Style{});
}

TEST_CASE_METHOD(Home, "the typewriter is skipped by a key, and is not replayed on resuming") {
  folder.write("config/twinlamp/settings.yaml", "typewriter: yes\n");
  Terminal terminal({{manners()}, folder.path(), {}, {80, 70}});
  ask(terminal, "many", "Line 2 of");
  CHECK_FALSE(terminal.shows("Line 60 of"));
  terminal.type("l");
  terminal.await_line(">l");
  terminal.hang_up();
  terminal.finish();

  Terminal again({{manners()}, folder.path(), {}, {80, 70}});
  again.await("Resumed");
  CHECK(again.shows("Line 60 of"));
}

TEST_CASE_METHOD(Home, "the line is edited with Readline's keys, history, paste and completion") {
  Terminal terminal(with({manners()}));
  terminal.await_line(">");
  terminal.type("one two three\x17\x01zero \x05\x19\033b\x0b");
  terminal.await_line(">zero one two");
  terminal.type("\x15\033[200~scene\r\nexa\tb\033[201~");
  terminal.await_line(">exa b");
  terminal.type("\b\b\t");
  terminal.await_line(">examine");
  terminal.type("la\t");
  terminal.await_line(">examine lantern");
  terminal.type("\x15lab\t!");  // The story knows "labyrinth", but has not shown it.
  terminal.await_line(">lab!");
  terminal.type(sent::up);
  terminal.await_line(">scene");
  terminal.type("\x15");
  ask(terminal, "examine lanturn", "Did you mean \"lantern\"? Tab accepts.");
  terminal.type("\t");
  terminal.await(">examine lantern\nNothing special.");
  terminal.type("\x12sce");
  terminal.await_line(">scene");
}

TEST_CASE_METHOD(Home, "preloaded text, terminating keys and timers work on the line") {
  Terminal terminal(with({manners()}));
  ask(terminal, "preload", "Name: ann");
  terminal.type("\bt" + std::string(sent::f1));
  terminal.await("Got ant, ended by 133.");
  ask(terminal, "hurry", "Quick:");
  terminal.type("ru");
  terminal.await("Tick.");
  terminal.await_line("Quick: ru");
  terminal.enter("n");
  terminal.await("Got run, ended by 13.");
}

TEST_CASE_METHOD(Home, "the panel of saves serves Twinlamp's commands and the story's own") {
  Terminal terminal(with({probe_story()}));
  ask(terminal, "count", "count\n1\n");
  ask(terminal, "save", "Save as:");
  terminal.enter("../../first");
  terminal.await("Save 1.");
  ask(terminal, "count", "count\n2\n");
  terminal.type(sent::f2);
  terminal.await("Moves");
  terminal.enter("../../first");
  terminal.await("Overwrite the save \"../../first\"?");
  terminal.type("n");
  terminal.await("Nothing is changed.");
  ask(terminal, "restore", "Enter restores");
  terminal.enter("");
  terminal.await("Save 2.");
  terminal.type(sent::f2);
  terminal.await("Enter saves");
  terminal.type(std::string(sent::down) + std::string(sent::del));
  terminal.await("Delete the save");
  terminal.type("y");
  terminal.await("No saves yet.");
}

TEST_CASE_METHOD(Home, "Ctrl-C stops a looping story, and meta commands work at a wait for a key") {
  Terminal terminal(with({probe_story()}));
  for (const std::string command : {"loop", "chatter"}) {
    ask(terminal, command, "Ctrl-C interrupts");
    terminal.type("\x03");
    terminal.await("Interrupted. Undone: " + command);
  }
  ask(terminal, "key", "Press a key.");
  terminal.type("//");
  terminal.await("Key 47.");
  ask(terminal, "key", "Key 47.\n\n>key\nPress a key.");
  terminal.enter("/undo");
  terminal.await("Undone: key");
  ask(terminal, "/help", "eject to the menu");
}

TEST_CASE_METHOD(Home, "a second copy is refused, and a hang-up or a signal loses nothing") {
  Terminal terminal(with({probe_story()}));
  ask(terminal, "key", "Press a key.");
  Terminal second(with({probe_story()}));
  CHECK(second.finish() == 2);
  CHECK(second.shows("already being played"));
  CHECK(second.is_restored());
  terminal.hang_up();
  CHECK(terminal.finish() == 0);

  Terminal again(with({probe_story()}));
  again.await("Resumed");
  again.type("a");
  again.await("Key 97.");
  kill(again.process(), SIGTERM);
  CHECK(again.finish() == 0);
  CHECK(again.is_restored());
}

/// The probe's count, as last shown whole.
int last_count(const Terminal& terminal) {
  const std::string screen = terminal.screen();
  const std::size_t end = screen.rfind("\n\n>");
  const std::size_t start = end == std::string::npos ? end : screen.rfind(">count\n", end);
  return start == std::string::npos ? 0 : std::atoi(screen.c_str() + start + 7);
}

TEST_CASE_METHOD(Home, "a game killed at random moments resumes each time, within one turn") {
#ifdef TWINLAMP_ADDRESS_SANITIZER
  constexpr int kills = 20;
#else
  constexpr int kills = 200;
#endif
  std::mt19937 random(1);
  int seen = 0;
  for (int round = 0; round <= kills; ++round) {
    Terminal terminal(with({probe_story()}));
    terminal.await(seen > 1 ? "Resumed" : "F5 undo");
    REQUIRE(last_count(terminal) >= seen - 1);
    REQUIRE_FALSE(terminal.shows("could not"));
    for (int i = 0; i < 30; ++i) terminal.enter("count");
    usleep(static_cast<useconds_t>(random() % 12'000));
    kill(terminal.process(), SIGKILL);
    REQUIRE(terminal.finish() == 128 + SIGKILL);
    seen = last_count(terminal);
  }
  CHECK(seen > 0);
}

TEST_CASE_METHOD(Home, "a watched world is replayed when it changes, and survives a broken edit") {
  const std::string world = read_file(source_path("tests/frontends/stored/cliff.yaml"));
  Terminal terminal(with({"--watch", folder.write("cliff/world.yaml", world).parent_path()}));
  ask(terminal, "north", "A long way down.");
  folder.write("cliff/world.yaml", world + "nonsense: 1\n");
  terminal.await("nonsense");
  ask(terminal, "take egg", ">take egg\nYou take");
  replace_file(folder.path() / "cliff/world.yaml",
               std::string(world).replace(world.find("A long"), 6, "A short"));
  terminal.await("Reloaded");
  CHECK_THAT(terminal.screen(), Contains("A short way down.") && Contains(">take egg\nYou take"));
}

TEST_CASE_METHOD(Home, "two cartridges play side by side, with one undo and a script to keep") {
  Terminal terminal(with({"compare", probe_story(), manners(), "--live"}));
  terminal.await("1 of 1 replies differ");
  terminal.enter("scene");
  terminal.await("2 of 2 replies differ");
  const Position changed = terminal.find("A lantern");
  CHECK(changed.row == terminal.find("Heard: scene").row);
  CHECK(terminal.style_at(changed).reverse);
  CHECK_THAT(terminal.row(changed.row), Contains("≠"));
  terminal.enter("count");
  terminal.await("3 of 3");
  terminal.enter("/undo");
  terminal.await("Undone on both sides: count");
  terminal.enter("/save " + (folder.path() / "script").string());
  terminal.await("Saved 1 command");
  terminal.enter("/quit");
  CHECK(terminal.finish() == 1);
  CHECK(read_file(folder.path() / "script") == "scene\n");
}

}  // namespace
}  // namespace twinlamp::testing
