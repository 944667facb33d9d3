// A world's pictures, sounds and clicks, in the terminal and for programs.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/gallery.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

struct GalleryInTerminal {
  explicit GalleryInTerminal(ScreenSize size, const std::string& flag = "--seed=1")
      : terminal({.arguments = {"play", world, flag},
                  .home = home.path(),
                  .environment = {"SDL_AUDIODRIVER=dummy"},
                  .size = size,
                  .answer = answers::sixel}) {
    terminal.await("oak chest");
  }

  void click_on(std::string_view text) {
    terminal.await(text);
    terminal.listen(50);
    terminal.click(terminal.find(text));
  }

  void await_colour(Position at, Rgb colour) {
    const auto shows = [&] {
      return terminal.images().covers(at) ? terminal.images().colour_at(at) == colour
                                          : terminal.style_at(at).background == colour;
    };
    terminal.await(shows, "a picture");
  }

  ScratchFolder home;
  std::filesystem::path world = write_gallery(home);
  Terminal terminal;
};

constexpr Rgb red{255, 0, 0};
constexpr Rgb green{0, 255, 0};

TEST_CASE("a world's picture is beside the text or above it, and follows what is examined") {
  const bool is_wide = GENERATE(true, false);
  GalleryInTerminal game(is_wide ? ScreenSize{120, 30} : ScreenSize{80, 30});
  const Position in_pane = is_wide ? Position{95, 4} : Position{20, 4};
  game.await_colour(in_pane, red);
  CHECK_FALSE(game.terminal.shows("A red hall."));
  game.terminal.enter("x portrait");
  game.await_colour(in_pane, green);
}

TEST_CASE("a window with no room for a world's picture has its text") {
  GalleryInTerminal game({80, 20});
  game.terminal.await("Picture: A red hall.");
}

TEST_CASE("`--watch` takes up a picture that has been saved") {
  GalleryInTerminal game({120, 30}, "--watch");
  game.await_colour({95, 4}, red);
  replace_file(game.world / "art/red.png", read_file(game.world / "art/green.png"));
  game.await_colour({95, 4}, green);
}

TEST_CASE("clicks on a thing and its verb, an exit and a menu's line each type a command") {
  GalleryInTerminal game({80, 40}, "--pictures=none");
  game.click_on("oak chest");
  game.click_on("open");
  game.terminal.await(">open oak chest");
  game.click_on("north");
  game.click_on("curator");
  game.click_on("talk to");
  game.click_on("Say goodbye");
  game.terminal.await(">2\n\"Goodbye.\"");
  // What is carried is in the menu of everything, and typing closes a menu without losing a letter.
  game.terminal.click({60, 35});
  game.terminal.await("brass key…");
  game.terminal.enter("south");
  game.terminal.await(">south");
}

TEST_CASE("run --json and serve report a world's pictures and sounds") {
  const ScratchFolder folder;
  const std::string world = write_gallery(folder);
  const std::string ran = run_twinlamp({"run", world, "--json"}, "ring bell\n").output;
  const auto rung = nlohmann::json::parse(lines_in(ran).at(1));
  CHECK(rung["pictures"][0]["alt"] == "A green face.");
  CHECK(rung["sounds"][0]["alt"] == "A small bell.");
  const nlohmann::json request{{"op", "open"}, {"cartridge", world}};
  const auto opened = nlohmann::json::parse(run_twinlamp({"serve"}, request.dump() + '\n').output);
  CHECK(opened["pictures"][0]["id"] == "hall");
  CHECK(opened["sounds"][0]["channel"] == "music");
}

}  // namespace
}  // namespace twinlamp::testing
