// What a story is told about the interpreter, and what is checked of the files that come with it.
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"
#include "twinlamp/zmachine/story/header.hpp"
#include "twinlamp/zmachine/story/memory.hpp"
#include "zcode/assembler.hpp"

namespace twinlamp::testing {
namespace {

namespace header = zmachine::header;

std::string story_of(std::string_view code, int release = 1, std::string_view serial = "000000") {
  Assembler story(5);
  story.set_word(header::release, release);
  for (int i = 0; i < 6; ++i) story.set_byte(static_cast<int>(header::serial) + i, serial[i]);
  story.add(code);
  return std::move(story).finish();
}

TEST_CASE("the interpreter number is the one chosen, or for a player the catalogue's") {
  const ScratchFolder folder;
  constexpr std::string_view code = "loadb 0 30 -> sp; print_num sp; quit;";
  const auto unknown = load_cartridge(folder.write("a.z5", story_of(code)));
  // The catalogue knows a story by its release and serial, and these are Beyond Zork's.
  const auto known = load_cartridge(folder.write("b.z5", story_of(code, 57, "871221")));
  const auto told = [](const Cartridge& cartridge, const SessionOptions& options) {
    return cartridge.open(options)->start().main.text;
  };
  CHECK(told(*unknown, {.graphics = true, .interactive = true}) == "1");
  CHECK(told(*unknown, {.interpreter_number = 11}) == "11");
  CHECK(told(*known, {}) == "1");
  CHECK(told(*known, {.graphics = true, .interactive = true}) == "4");
  CHECK(told(*known, {.interactive = true}) == "2");
  CHECK(told(*known, {.graphics = true, .interactive = true, .interpreter_number = 1}) == "1");
}

TEST_CASE("a story that changes its text in one session leaves it alone in another") {
  // The story prints an abbreviation, which starts as "a" and is made "b" by the key x.
  Assembler story(5);
  constexpr int first = Assembler::abbreviations + 0x100;
  constexpr int second = first + 2;
  constexpr int string = second + 2;
  story.set_word(Assembler::abbreviations, first / 2);
  story.set_text(first, {6});
  story.set_text(second, {7});
  story.set_text(string, {1, 0});
  story.add(fmt::format(
      ".again; print_addr {}; read_char 1 -> sp; je sp 120 ?~again; storew {} 0 {}; jump again;",
      string, Assembler::abbreviations, second / 2));
  const ScratchFolder folder;
  const auto cartridge = load_cartridge(folder.write("a.z5", std::move(story).finish()));
  const auto reply_to = [](Session& session, char32_t key) {
    return session.send(KeyPress{Key{key}}).main.text;
  };

  const auto one = cartridge->open();
  const auto other = cartridge->open();
  CHECK(one->start().main.text == "a");
  const Snapshot before = one->snapshot();
  CHECK(reply_to(*one, U'x') == "b");
  CHECK(other->start().main.text == "a");
  CHECK(reply_to(*one, U' ') == "b");
  other->restore(one->snapshot());
  one->restore(before);
  CHECK(reply_to(*other, U' ') == "b");
  CHECK(reply_to(*one, U' ') == "a");
}

TEST_CASE("the memory after the header is watched only if a text table lies there") {
  constexpr int after_header = header::size;
  constexpr int extension = Assembler::free_memory;
  constexpr int unicode_entry = extension + 2 * static_cast<int>(header::Extension::unicode_table);
  const auto is_watched_with = [](int pointer, int table) {
    Assembler assembler(5);
    assembler.set_word(header::abbreviations, Assembler::free_memory + 0x100);
    assembler.set_word(header::extension, extension);
    assembler.set_word(extension, 3);
    assembler.set_word(pointer, table);
    assembler.add("quit;");
    const zmachine::Story story(std::move(assembler).finish());
    return zmachine::Memory(story).watches()[after_header] != 0;
  };
  CHECK(!is_watched_with(header::alphabet, 0));
  for (const int pointer :
       {int{header::abbreviations}, int{header::alphabet}, int{header::extension}, unicode_entry}) {
    CAPTURE(pointer);
    CHECK(is_watched_with(pointer, after_header + 2));
    CHECK(!is_watched_with(pointer, Assembler::free_memory + 0x80));
  }
}

TEST_CASE("a Blorb that was made for another story is reported, and left unused") {
  const ScratchFolder folder;
  const auto load_with_blorb_for = [&](const std::string& story, std::string_view identity) {
    const std::string pictures = blorb_of_pictures();
    auto chunks = zmachine::read_form(pictures, "");
    const std::string chunk = std::string(identity) + std::string(5, '\0');
    chunks.push_back({"IFhd", chunk});
    folder.write("a.blb", zmachine::write_form("IFRS", chunks));
    return load_cartridge(folder.write("a.z5", story));
  };
  const std::string story = story_of("quit;", 0x141, "990101");

  const auto other = load_with_blorb_for(story, "\1B990101");
  const auto session = other->open();
  const auto* refused = session->start().find<FileRefused>();
  REQUIRE(refused != nullptr);
  CHECK_THAT(refused->reason, Catch::Contains("a.blb was made for another story (release 322,"));
  CHECK_FALSE(other->picture({1}));

  // The second pair are two releases of Zork Zero.
  for (const auto& own : {load_with_blorb_for(story, "\1A990101"),
                          load_with_blorb_for(story_of("quit;", 366, "890323"), "\1\211890714")}) {
    CHECK(own->open()->start().events.empty());
    CHECK(own->picture({1}));
  }
}

TEST_CASE("a script may give a preloaded line whole, as a recording does, or only the rest of it") {
  const ScratchFolder folder;
  constexpr int line = Assembler::free_memory;
  const auto cartridge = load_cartridge(folder.write(
      "a.z5", story_of(fmt::format("storeb {0} 0 40; aread {0} 0 -> sp; aread {0} 0 -> sp;"
                                   "loadb {0} 1 -> sp; add {0} 2 -> g0; print_table g0 sp; quit;",
                                   line))));
  for (const char* second : {"look up", "LOOK up", " up"}) {
    ScriptPlayer player(*cartridge, {});
    player.start();
    player.play({"look"});
    CHECK(player.play({second}).main.text == "look up");
  }
}

TEST_CASE("a snapshot of each format opens, with the colours of its page") {
  const ScratchFolder folder;
  const auto cartridge = load_cartridge(folder.write(
      "a.z5", story_of("set_colour 2 9; erase_window -1; read_char 1 -> sp; print_num sp; quit;")));
  for (const char* name : {"format-1.snapshot", "format-2.snapshot", "format-3.snapshot"}) {
    const auto session = cartridge->open();
    session->restore(session->decode(read_file(source_path("tests/zmachine/stored") / name)));
    CHECK(session->screen().page.background == Rgb{255, 255, 255});
    CHECK(session->send(KeyPress{Key{U'a'}}).main.text == "97");
  }
}

}  // namespace
}  // namespace twinlamp::testing
