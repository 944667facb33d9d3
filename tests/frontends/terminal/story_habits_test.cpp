// What released stories do to the screen and the keyboard, in a real terminal. See habits.inf.
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/terminal.hpp"

namespace twinlamp::testing {
namespace {

struct Habits {
  explicit Habits(std::vector<std::string> environment = {})
      : terminal({{build_path("tests/frontends/habits.z5")}, home.path(), std::move(environment)}) {
    terminal.await_line(">");
  }

  void ask(std::string_view line, std::string_view reply) {
    terminal.enter(line);
    terminal.await(reply);
  }
  Style style_of(std::string_view text) const { return terminal.style_at(terminal.find(text)); }

  ScratchFolder home;
  Terminal terminal;
};

bool is_pale(const Colour& colour) { return colour && colour->red > 200 && colour->blue > 200; }
bool is_dark(const Colour& colour) { return colour && colour->red < 60 && colour->green < 60; }

TEST_CASE_METHOD(Habits, "text is held at [MORE] until it has been read, and only then erased") {
  ask("erased", "[MORE]");
  CHECK(terminal.shows("The ferry slips rope 1."));
  CHECK_FALSE(terminal.shows("interlude"));
  CHECK_FALSE(terminal.shows("PART TWO"));
  terminal.type(" ");
  terminal.await("An interlude.");
  terminal.await([&] { return !terminal.shows("ferry"); }, "the passage gone");
  terminal.type(" ");
  terminal.await("PART TWO");
  terminal.type(" ");
  terminal.await_line(">");

  ask("long", "[MORE]");
  CHECK(terminal.shows("rope 1."));
  terminal.type(" ");
  terminal.await("rope 30.");
  terminal.type(" ");
  terminal.await("An interlude.");
}

TEST_CASE_METHOD(Habits, "erasing only blank lines and the typed command does not pause") {
  ask("blank", "A clean page.");
  terminal.await_line(">");
}

TEST_CASE_METHOD(Habits, "a colour is only on what was printed or erased with it") {
  ask("pen", "as the terminal is");
  terminal.await([&] { return terminal.cursor() == Position{10, 2}; }, "the cursor after the X");
  const Colour red = style_of("X").background;
  REQUIRE(red);
  CHECK((red->red > 200 && red->green < 60));
  const Colour upper_window = terminal.style_at({40, 5}).background;
  REQUIRE(upper_window);
  CHECK((upper_window->green > 200 && upper_window->red < 60));
  CHECK(is_pale(terminal.style_at({40, 18}).background));
  CHECK(is_pale(style_of("black on white").background));
  CHECK_FALSE(style_of("as the terminal is").background);
}

TEST_CASE("a story is told the theme's colours, and is legible if it sets only one of its own") {
  const ScratchFolder home;
  const TerminalLaunch launch{{build_path("tests/frontends/habits.z5")}, home.path()};
  {
    Terminal terminal(launch);
    terminal.await_line(">");
    terminal.enter("header");
    terminal.await("on snow");
    terminal.await_line(">");
    CHECK(terminal.shows("page 2, text 9"));
    CHECK_FALSE(terminal.style_at(terminal.find("white")).foreground);
    CHECK(terminal.style_at(terminal.find("yellow")).foreground);
    CHECK(is_dark(terminal.style_at(terminal.find("on snow")).foreground));
    terminal.enter("/theme light");
    terminal.enter("/quit");
    REQUIRE(terminal.finish() == 0);
  }
  Terminal terminal(launch);
  terminal.await_line(">");
  terminal.enter("header");
  terminal.await("page 9, text 2");
  terminal.await_line(">");
  CHECK(is_dark(terminal.style_at(terminal.find("white")).foreground));
  CHECK(is_pale(terminal.style_at(terminal.find("on black")).foreground));
}

TEST_CASE("with NO_COLOR, the items that a menu shows in a duller colour are dim") {
  const ScratchFolder home;
  Terminal terminal({{build_path("tests/frontends/habits.z5")}, home.path(), {"NO_COLOR=1"}});
  terminal.await_line(">");
  terminal.enter("menu");
  terminal.await("Cocoa");
  // The emulator does not keep dimness, so this looks at what was sent.
  const std::string& sent = terminal.output();
  const std::size_t bright = sent.find("Tea");
  CHECK(sent.substr(bright, sent.find("Cocoa") - bright).find(";2m") != std::string::npos);
}

TEST_CASE_METHOD(Habits, "the cursor shows where a story waits for a key") {
  ask("form", "Berth:");
  terminal.await([&] { return terminal.cursor() == Position{9, 3}; }, "the cursor in the form");
  terminal.type("a");
  terminal.await("Sign here:");
  const Position label = terminal.find("Sign here:");
  terminal.await([&] { return terminal.cursor() == Position{10, label.row}; }, "the cursor below");
}

TEST_CASE("a story that waits for a key gets the keypad and every function key") {
  Habits habits({GENERATE("TERM=xterm-256color", "TERM=screen", "TERM=vt100")});
  habits.ask("keys", "Keys:");
  habits.terminal.type("\033OM\033Op\033Oy\033Ok\033OP\033OSq");
  habits.terminal.await("Keys: 13 145 154 43 133 136 113");
  habits.terminal.await_line(">");
  habits.terminal.type("\033Oq\033Or");
  habits.terminal.await_line(">12");
}

TEST_CASE_METHOD(Habits, "F5 and F10 go to a story that waits for a key") {
  ask("keys", "Keys:");
  terminal.type("\033[15~\033[21~");
  terminal.await("Keys: 137 142");
}

TEST_CASE("the map follows a move across a wait for a key, and AGAIN, but not a death") {
  const ScratchFolder home;
  Terminal terminal({{build_path("tests/frontends/moves.z5")}, home.path()});
  terminal.await_line(">");
  terminal.enter("north");
  terminal.await("ALL ABOARD");
  terminal.type(" g\rwest\r/map\r");
  terminal.await("Esc closes");
  const int column = terminal.find("Quay").column;
  CHECK(terminal.find("Deck") == Position{column, terminal.find("Quay").row - 5});
  CHECK(terminal.find("Bow").row == terminal.find("Quay").row - 10);
  CHECK(terminal.shows("↑"));
  CHECK(terminal.shows("Infirmary"));
  CHECK_FALSE(terminal.shows("←"));
}

TEST_CASE("a preloaded line in the upper window is edited where it stands, and shows only there") {
  const ScratchFolder home;
  Terminal terminal({{build_path("tests/frontends/moves.z5")}, home.path()});
  terminal.await_line(">");
  terminal.enter("define");
  terminal.await_line("F1: look");
  terminal.type("\b\b\b");
  terminal.await_line("F1: l");
  terminal.enter("eap");
  terminal.await(">define\nDefined.");
  terminal.await("F1: leap\n");
}

TEST_CASE("the status line has a twelve-hour clock, which a story can stop at 99:99") {
  const ScratchFolder home;
  Terminal terminal({{build_path("tests/frontends/stopped-clock.z3")}, home.path()});
  for (const char* time : {"Time: 8:00 pm", "Time: 12:05 am", "Time: 12:30 pm", "Time: 99:99 pm"}) {
    terminal.await(time);
    terminal.enter("wait");
  }
}

}  // namespace
}  // namespace twinlamp::testing
