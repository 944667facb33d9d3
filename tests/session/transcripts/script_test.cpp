#include "twinlamp/session/transcripts/script.hpp"

#include <catch2/catch.hpp>

namespace twinlamp::testing {
namespace {

TEST_CASE("a script reads the same however it was saved") {
  const Script clean{{"open box"}, {""}, {"#random 5"}};
  CHECK(parse_script("open box\n\n#random 5\n") == clean);
  CHECK(parse_script("\xEF\xBB\xBFopen box  \r\n\r\n#random 5") == clean);
  CHECK(parse_script("open box\r\r#random 5\r") == clean);
  CHECK(parse_script("# A comment\n#\nopen box\n\n  # Another\n#random 5\n") == clean);
  CHECK(parse_script("#\u00A0Pasted\nopen box\n\n#random 5\n") == clean);
  CHECK(parse_script("# Prompted\n\n> open box\n\n>\n  >#random 5\n\n") == clean);
}

TEST_CASE("a script reads the same however it arrives") {
  const std::string text = "\xEF\xBB\xBFsay café\r\n\r\nlook";
  TextLines lines("script");
  ScriptReader reader;
  Script script;
  for (const char byte : text) {
    lines.append({&byte, 1});
    reader.read(lines, script);
  }
  CHECK(script.size() == 2);
  lines.close();
  reader.read(lines, script);
  CHECK(script == parse_script(text));
}

TEST_CASE("a recording's key codes are keys, and other brackets are text") {
  CHECK(parse_input("[130]") == ScriptLine{"", KeyPress{Key::down}});
  CHECK(parse_input("go[133]") == ScriptLine{"go", KeyPress{Key::f1}});
  CHECK(parse_input("[254][3][7]") == ScriptLine{"", KeyPress{Key::click, {2, 6}}});
  CHECK(parse_input("wai[0]") == ScriptLine{"wai", std::nullopt});
  CHECK(parse_input(" ") == ScriptLine{"", KeyPress{Key{U' '}}});
  CHECK(parse_input("caf[170] [91]x][223]").text == "café [x]¿");
  CHECK(parse_input("read [1] and [130] [") == ScriptLine{"read [1] and [130] ["});
}

TEST_CASE("a script that is written out reads back") {
  for (const char* text : {"look\n\n \n[27]\nab[0]\n[253][1][2]\n", "> # no comment\n>\n> > x\n"}) {
    const Script script = parse_script(text);
    CHECK(parse_script(script_text(script)) == script);
  }
  CHECK(script_text({{"#\x1Bx"}}) == "> # x\n");
}

TEST_CASE("a record's directives read back, and a mistake in one is refused with its line") {
  const Script script = parse_script(
      "# twinlamp: seed 7\r\n# twinlamp: my own note\r\n>\r\n"
      "# twinlamp: data 00ff\r\n# twinlamp: file \r\nname");
  REQUIRE(script.size() == 3);
  CHECK(script[0].jumps());
  CHECK(script[2].directives.at(0).data == std::string("\0\xFF", 2));
  CHECK(parse_script(script_text(script)) == script);
  for (const std::string mistake : {"seed", "seed x", "dice 1 2", "data 0", "data zz"}) {
    CHECK_THROWS_WITH(parse_script("look\n# twinlamp: " + mistake, "a"),
                      Catch::StartsWith("a:2: "));
  }
}

TEST_CASE("text that is not UTF-8 is refused with its file and line") {
  CHECK_THROWS_WITH(parse_script("look\ncaf\xE9\n", "a.txt"), Catch::StartsWith("a.txt:2: "));
  CHECK_THROWS_WITH(parse_script(std::string("n\0\n\0", 4), "a.txt"), Catch::Contains("UTF-8"));
  CHECK_THROWS_WITH(parse_script(std::string(2 << 20, 'x')), Catch::Contains("1 MB"));
}

TEST_CASE("an input cannot send escape sequences to a terminal") {
  CHECK(input_text({"a\x1B[2J\xC2\x9B é"}) == "a [2J  é");
}

}  // namespace
}  // namespace twinlamp::testing
