// What plain mode says of frames, menus and forms, which a screen reader cannot look at.
#include <string>

#include <catch2/catch.hpp>

#include "plain_player.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

TEST_CASE_METHOD(PlainPlayer, "plain mode reads a panel's words, and not its frame or its map") {
  CHECK(play("panel\n", test_story("reading-aloud")) == "\n>\nA meadow.\n\n>\n");
}

TEST_CASE_METHOD(PlainPlayer, "plain mode says which item of a menu is selected") {
  const std::string kind = GENERATE("reverse", "colour", "arrow");
  CHECK(play(kind + "\nDown\n[130]\n\n", test_story("reading-aloud")) ==
        "\n>\nTea\nCoffee\nHot milk\n[Selected: Tea]\n[Selected: Coffee]\n[Selected: Hot milk]\n"
        "Chose 2.\n\n>\n");
}

TEST_CASE_METHOD(PlainPlayer, "plain mode names a form's field, and takes a whole line for it") {
  CHECK(play("form\nSea Otter\n4x\n2\n", test_story("reading-aloud")) ==
        "\n>\nShip:  Berth:\nShip: \nBerth: \nDigits only.\nBerth: 4\nFilled in 9 and 2.\n\n>\n");
  CHECK_THAT(play("form\n/status\n\n\n", test_story("reading-aloud")),
             Contains("Filled in 0 and 0."));
}

TEST_CASE_METHOD(PlainPlayer, "plain mode can end a line with the keys that a story takes for it") {
  CHECK(play("F3\nrow[130]\nf4\n", test_story("reading-aloud"))
            .starts_with("\n>\n0 letters and key 135.\n\n>\n3 letters and key 130.\n\n>\n\n>"));
}

TEST_CASE_METHOD(PlainPlayer, "plain mode says where a picture stands for a drop capital") {
  home.write("tale.blb", blorb_of_pictures());
  const std::string story =
      home.write("tale.z6", read_file(build_path("tests/frontends/drop-capital.z6")));
  CHECK(play("", story) == "[Picture of a capital letter]nce upon a time.\nThe Mill\n>\n");
  CHECK(run({"run", story}).output == "nce upon a time.\nThe Mill\n>\n");
}

}  // namespace
}  // namespace twinlamp::testing
