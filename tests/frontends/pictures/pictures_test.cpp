// Pictures in a real terminal, in each way of drawing them.
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

/// With the footer, Night Ferry's own 80 by 25.
constexpr ScreenSize unscaled{80, 26};
constexpr Position in_the_sky{30, 3};
constexpr Position on_the_capital{9, 16};

bool is_near(const Colour& colour, Rgb wanted) {
  return colour && std::abs(colour->red - wanted.red) + std::abs(colour->green - wanted.green) +
                           std::abs(colour->blue - wanted.blue) <
                       24;
}

/// A cell of one colour needs no image.
Colour colour_at(const Terminal& terminal, Position at) {
  if (terminal.is_in_mid_frame()) return std::nullopt;
  return terminal.images().covers(at) ? terminal.images().colour_at(at)
                                      : terminal.style_at(at).background;
}

/// One character for each cell: # where an image shows.
std::string image_map(const Terminal& terminal) {
  std::string map;
  for (int row = 0; row < unscaled.rows; ++row) {
    for (int column = 0; column < unscaled.columns; ++column) {
      map += terminal.images().covers({column, row}) ? '#' : '.';
    }
    map += '\n';
  }
  return map;
}

bool has_loaded_chafa(const Terminal& terminal) {
  return run_program({"grep", "-q", "libchafa", fmt::format("/proc/{}/maps", terminal.process())})
             .exit_code == 0;
}

/// Until the prompt has the cursor, which is the last thing that a screen sends.
void await_prompt(Terminal& terminal, std::string_view typed = "") {
  terminal.await(
      [&] {
        const Position at = terminal.cursor();
        const std::string line = terminal.row(at.row);
        return line.find(">" + std::string(typed)) != std::string::npos &&
               !terminal.is_in_mid_frame();
      },
      "the prompt");
}

struct Ferry {
  ScratchFolder folder;

  TerminalLaunch on(std::string_view answer, const std::string& mode = "auto",
                    ScreenSize size = unscaled) const {
    return {{night_ferry(), "--pictures", mode}, folder.path(), {}, size, answer};
  }

  std::string easel() const {
    folder.write("easel.blb", blorb_of_pictures());
    return folder.write("easel.z6", read_file(build_path("tests/frontends/easel.z6")));
  }
};

TEST_CASE_METHOD(Ferry, "pictures are drawn in the way that the terminal says it has") {
  const auto [answer, start] =
      GENERATE(table<std::string_view, std::string>({{answers::sixel, "\033P0;1;0q"},
                                                     {answers::kitty, ",C=1,q=2,"},
                                                     {answers::iterm, "]1337;File="}}));
  Terminal terminal(on(answer));
  await_prompt(terminal);
  CHECK(terminal.output().find(start) != std::string::npos);
  CHECK(terminal.images().covers(in_the_sky));
  CHECK(terminal.images().covers(on_the_capital));
  CHECK_FALSE(terminal.images().covers(terminal.find("The Jetty")));
  // xterm would leave a hole in a picture where it had drawn the cursor.
  CHECK_THAT(terminal.output(), Contains("\033[?2026h\033[?25l"));
  CHECK(terminal.row(terminal.cursor().row) ==
        "       >");  // None of the answer was taken for typing.
  CHECK_FALSE(terminal.images().covers(terminal.find("last ferry")));
  // The status line is text, in the banner's own colour.
  CHECK(is_near(terminal.style_at(terminal.find("The Jetty")).background, {0x18, 0x29, 0x42}));
  if (answer == answers::iterm) return;
  // The foot of the row that has the horizon, and of a post.
  CHECK(is_near(terminal.images().colour_at({30, 13}), {0x10, 0x1a, 0x33}));
  CHECK(is_near(terminal.images().colour_at({1, 24}), {0x18, 0x29, 0x42}));
}

TEST_CASE_METHOD(Ferry, "a terminal with no pixels, or that never answers, gets character cells") {
  Terminal terminal(on(GENERATE(true, false) ? answers::plain : ""));
  await_prompt(terminal);
  CHECK(terminal.images().count() == 0);
  CHECK_THAT(terminal.screen(), Contains("▀") && Contains("▖") && Contains("last ferry"));
}

TEST_CASE_METHOD(Ferry, "the cursor has the colour of the story's text, and its own again after") {
  Terminal terminal(on(GENERATE(answers::plain, answers::sixel)));
  terminal.await([&] { return terminal.output().find("\033]12;#18") != std::string::npos; }, "ink");
  terminal.type("\x11");
  CHECK(terminal.finish() == 0);
  CHECK(terminal.output().rfind("\033]112") > terminal.output().rfind("\033]12;"));
}

TEST_CASE_METHOD(Ferry, "in cells, the part of a cell that a picture leaves bare shows the page") {
  // At this size the red picture's edges fall inside cells.
  Terminal terminal({{easel()}, folder.path(), {}, {91, 29}});
  terminal.await("Ctrl-G help");
  int edges = 0;
  for (int row = 8; row < 18; ++row) {
    const std::u32string characters = to_characters(terminal.row(row) + std::string(91, ' '));
    for (int column = 80; column < 91; ++column) {
      const Style style = terminal.style_at({column, row});
      // This would show the terminal's colour of text, which no picture has.
      CHECK_FALSE((style.background && !style.foreground && characters[column] != U' '));
      edges += style.foreground && !style.background ? 1 : 0;
    }
  }
  CHECK(edges > 0);
}

TEST_CASE_METHOD(Ferry, "an answer that comes late is not typed, and still brings pixels") {
  Terminal terminal(on(""));
  await_prompt(terminal);
  terminal.type(answers::kitty);
  terminal.type("x");
  terminal.await_line("       >x");
  terminal.await([&] { return terminal.images().covers(in_the_sky); }, "a picture");
}

TEST_CASE_METHOD(Ferry, "`--pictures` overrides what the terminal says") {
  SECTION("sixel") {
    Terminal terminal(on(answers::plain, "sixel"));
    await_prompt(terminal);
    CHECK(terminal.images().covers(in_the_sky));
  }
  SECTION("cells") {
    Terminal terminal(on(answers::kitty, "cells"));
    await_prompt(terminal);
    CHECK(terminal.images().count() == 0);
    CHECK(has_loaded_chafa(terminal));
  }
  SECTION("none") {
    Terminal terminal(on(answers::kitty, "none"));
    terminal.await_line(">");
    CHECK_THAT(terminal.screen(), Contains("\nThe last ferry") && !Contains("▀"));
    CHECK_THAT(terminal.row(0), Contains("The Jetty"));
    CHECK_FALSE(has_loaded_chafa(terminal));
  }
  SECTION("something else") {
    const auto run = run_twinlamp({night_ferry(), "--pictures", "oil"}, "", folder.path());
    CHECK(run.exit_code == 2);
    CHECK_THAT(run.errors, Contains("sixel, kitty, iterm, cells or none, not 'oil'"));
  }
}

TEST_CASE_METHOD(Ferry, "a cartridge without pictures loads no library and asks nothing") {
  Terminal terminal({{probe_story()}, folder.path(), {}, unscaled, answers::sixel});
  terminal.await_line(">");
  CHECK_FALSE(has_loaded_chafa(terminal));
  CHECK_THAT(terminal.output(), !Contains("\033[c"));
}

TEST_CASE_METHOD(Ferry, "only the pictures that change are sent") {
  Terminal terminal(on(GENERATE(answers::sixel, answers::kitty)));
  await_prompt(terminal);
  const std::size_t images = terminal.images().count();
  terminal.type("r");
  terminal.await("F4 flip");  // The first key also takes a message off the footer.
  await_prompt(terminal, "r");
  const std::size_t bytes = terminal.output().size();
  terminal.type("i");
  await_prompt(terminal, "ri");
  CHECK(terminal.output().size() - bytes < 150);
  terminal.enter("ng");
  terminal.await("The bell is on deck.");
  terminal.await("Moves:  1");
  terminal.type("n");
  await_prompt(terminal, "n");
  CHECK(terminal.images().count() == images);

  terminal.enter("");
  terminal.await("On Deck");
  terminal.await(
      [&] {
        return is_near(colour_at(terminal, {52, 5}), {0xf7, 0xef, 0xd2});
      },
      "the full moon");
}

TEST_CASE_METHOD(Ferry, "pictures come back after whatever hides them, and go at the end") {
  Terminal terminal(on(GENERATE(answers::sixel, answers::kitty)));
  await_prompt(terminal);
  const std::string text = terminal.screen().substr(0, terminal.screen().find("Right-click"));
  const auto await_pictures = [&] {
    terminal.await(
        [&] { return terminal.screen().starts_with(text) && !terminal.is_in_mid_frame(); },
        "the same text");
    for (const Position at : {in_the_sky, on_the_capital, {40, 10}, {2, 20}}) {
      CHECK(terminal.images().covers(at));
    }
  };
  const auto await_no_pictures = [&] {
    terminal.await([&] { return image_map(terminal).find('#') == std::string::npos; }, "no image");
  };

  SECTION("a panel") {
    terminal.type(sent::f1);
    terminal.await([&] { return terminal.shows("╯") && !terminal.is_in_mid_frame(); }, "help");
    CHECK_FALSE(terminal.images().covers({40, 10}));
    terminal.type("q");
  }
  SECTION("scrolling back") {
    terminal.type(sent::page_up);
    await_no_pictures();
    terminal.type(sent::escape);
  }
  SECTION("Ctrl-Z") {
    const std::size_t before = terminal.images().count();
    terminal.type("\x1a");
    terminal.await([&] { return terminal.images().count() > before; }, "the pictures again");
  }
  SECTION("the menu") {
    terminal.type(sent::f3);
    terminal.await("Del remove");
    await_no_pictures();
    terminal.click(terminal.find("Night Ferry  "));  // In the list, and not beside it.
  }
  await_pictures();
  terminal.type("\x11");
  CHECK(terminal.finish() == 0);
  await_no_pictures();
}

TEST_CASE_METHOD(Ferry, "a game looks the same at a size, whatever size it was begun at") {
  const auto play_at = [](const Ferry& home, ScreenSize begun, ScreenSize resumed) {
    {
      Terminal first(home.on(answers::plain, "cells", begun));
      await_prompt(first);
      first.enter("ring");
      first.await("The bell is on deck.");
      first.type("\x11");
      first.finish();
    }
    Terminal terminal(home.on(answers::plain, "cells", resumed));
    terminal.await("F1 help");
    terminal.type("x");
    terminal.await("Night Ferry ·");
    return terminal.screen().substr(0, terminal.screen().find("Night Ferry"));
  };
  const std::string shrunk = play_at(*this, {110, 36}, {80, 24});
  CHECK_THAT(shrunk, Contains("nailed to the") && Contains("Moves:  1"));
  CHECK(shrunk == play_at({}, {80, 24}, {80, 24}));
}

TEST_CASE_METHOD(Ferry, "a long reply is paged by the window's height, and no line is missed") {
  Terminal terminal(on(answers::plain, "cells", GENERATE(ScreenSize{72, 22}, ScreenSize{100, 34})));
  await_prompt(terminal);
  terminal.enter("timetable");
  for (int sailing = 1; sailing <= 30;) {
    terminal.await(fmt::format("Sailing {} ", sailing));
    terminal.await([&] { return terminal.shows("[MORE]") || terminal.shows("That is all."); },
                   "a page");
    while (terminal.listen(30)) continue;
    while (terminal.shows(fmt::format("Sailing {} ", sailing))) ++sailing;
    if (terminal.shows("[MORE]")) terminal.type(" ");
  }
  terminal.await("That is all.");
}

TEST_CASE_METHOD(Ferry, "a click lands on the same part of the story's screen at any size") {
  Terminal terminal({{easel()}, folder.path(), {}, unscaled});
  terminal.await("An easel");
  terminal.click({11, 10});
  terminal.await("Click in cell 11, 10 of 640 by 400.");
  const Position below_it{0, terminal.find("Click in cell").row + 1};
  terminal.await([&] { return terminal.cursor() == below_it; }, "the cursor, waiting for a key");
  terminal.resize({180, 51});  // Twice the size, with ten columns to spare at each side.
  terminal.await("has taken its colour.\n          Click");
  terminal.click({10 + 2 * 30, 2 * 20});
  terminal.await("Click in cell 30, 20 of 640 by 400.");

  terminal.click({10 + 2 * 79, 2 * 10}, 2);
  terminal.await("╯");
  CHECK(terminal.style_at({90, 25}).background == Rgb{255, 0, 0});
}

TEST_CASE_METHOD(Ferry, "a version 6 game of each stored format opens whole, on another screen") {
  const auto [format, screen] = GENERATE(
      table<std::string, std::string>({{"format-1", "960 by 624."}, {"format-2", "640 by 400."}}));
  std::filesystem::create_directory(folder.path() / "data");
  std::filesystem::copy(source_path("tests/frontends/pictures/stored/" + format),
                        folder.path() / "data/twinlamp", std::filesystem::copy_options::recursive);
  Terminal terminal({{easel()}, folder.path(), {}, {60, 21}});
  terminal.await("Ctrl-G help");
  terminal.await("Click in cell 4, 2 of " + screen);
  CHECK_THAT(terminal.screen(),
             Contains("An easel stands by the window, and on it is a small red\n"
                      "picture that somebody has left unfinished, with a smaller\n"
                      "one beside it that has taken its colour.\n"));
  // The second picture is green unless it has kept the palette that it took from the first.
  const int column = format == "format-1" ? 39 : 59;
  int red_cells = 0;
  for (int row = 0; row < 20; ++row) {
    const Style style = terminal.style_at({column, row});
    red_cells += style.foreground == Rgb{255, 0, 0} || style.background == Rgb{255, 0, 0} ? 1 : 0;
  }
  CHECK(red_cells == 2);
}

}  // namespace
}  // namespace twinlamp::testing
