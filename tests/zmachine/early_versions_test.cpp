// Versions 1 and 2, which Inform cannot compile. They differ from version 3 in their text (3.2.2,
// 3.3, 3.5.2, 3.5.4 and 3.7.1), and in having no games that keep a clock (8.2.1).
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/zmachine/story/header.hpp"
#include "zcode/assembler.hpp"

namespace twinlamp::testing {
namespace {

constexpr int spare = Assembler::free_memory;

std::shared_ptr<const Cartridge> as_cartridge(Assembler story) {
  const ScratchFolder folder;
  return load_cartridge(folder.write("story.dat", std::move(story).finish()));
}

/// In Z-characters, 6 to 8 are "abc", "ABC", or the first three marks, by the alphabet in use.
std::string printed(int version, std::vector<int> z_characters) {
  Assembler story(version);
  story.set_text(spare, std::move(z_characters));
  story.set_word(Assembler::abbreviations + 2 * 7, (spare + 0x40) / 2);
  story.set_text(spare + 0x40, {4, 31, 31});
  story.add(fmt::format("print_addr {}; quit;", spare));
  return as_cartridge(std::move(story))->open()->start().main.text;
}

TEST_CASE("versions 1 and 2 have shifts and shift locks that count on from the current alphabet") {
  const int version = GENERATE(1, 2);
  CHECK(printed(version, {2, 6, 6, 3, 18, 6}) == (version == 1 ? "Aa,a" : "Aa.a"));
  CHECK(printed(version, {4, 6, 0, 7, 3, 8, 8, 5, 6}) == "A BcCa");
  CHECK(printed(version, {4, 4, 4, 6, 5, 2, 6, 3, 6}) == "aaA");
  // A ten-bit code, after which the lock still holds.
  CHECK(printed(version, {4, 2, 6, 2, 0, 6}) == "@A");
}

TEST_CASE("version 1 has its own newline and marks, and version 2 has 32 abbreviations") {
  CHECK(printed(1, {6, 1, 7, 5, 7, 27, 31}) == "a\nb0<)");
  CHECK(printed(2, {6, 1, 7, 6, 5, 7, 8, 27}) == "aZZa\n0\\");
}

TEST_CASE("pulling from an empty stack gives 0 in versions 1 and 2, and is a fault after them") {
  const int version = GENERATE(1, 2, 3);
  Assembler story(version);
  story.add(
      "push 9; call @twice -> g0; print_num sp; quit;"
      "routine twice 7; push 5; pull &l1; print_num l1; pull &l1; print_num l1; rtrue;");
  const auto session = as_cartridge(std::move(story))->open();
  const Reply& reply = session->start();
  CHECK(reply.main.text == (version < 3 ? "509" : "5"));
  CHECK(std::holds_alternative<Faulted>(reply.wait) == (version == 3));
}

TEST_CASE("a version 1 or 2 story reads words, calls routines, shows its status, and saves") {
  const int version = GENERATE(1, 2);
  const int one = version == 1 ? 8 : 9;
  constexpr int dictionary = spare + 0x80;
  constexpr int words = spare + 0x40;
  constexpr int room = Assembler::objects + 62;
  Assembler story(version);
  story.set_byte(zmachine::header::flags1, zmachine::header::time_game);
  story.set_word(room + 7, room + 9);
  story.set_byte(room + 9, 1);
  story.set_text(room + 10, {2, 6, 7});
  story.set_byte(spare, 20);
  story.set_byte(words, 4);
  story.set_word(zmachine::header::dictionary, dictionary);
  story.set_byte(dictionary + 1, 4);
  story.set_word(dictionary + 2, 2);
  story.set_text(dictionary + 4, {6, 3, one, 7, 5, 5});    // "a1b", with a shift.
  story.set_text(dictionary + 8, {6, 5, one, one, 5, 5});  // "a11", with a lock.
  story.add(
      fmt::format("store &g0 1; store &g1 25; save ?saved; quit; .saved; sread {0} {1};"
                  "call @entry 1 -> sp; call @entry 3 -> sp; restore ?saved; quit;"
                  "routine entry 0 {2}; loadw {1} l1 -> sp; sub sp l2 -> sp; print_num sp; rtrue;",
                  spare, words, dictionary));

  const auto cartridge = as_cartridge(std::move(story));
  CHECK(cartridge->label().kind == fmt::format("Z-machine v{}", version));
  const auto session = cartridge->open();
  const std::string save = std::get<FileWait>(session->start().wait).contents;
  session->send(FileAnswer{true});
  CHECK(session->screen().status_bar);
  CHECK(session->status() == Status{"Ab", 25, 0});
  CHECK(session->send(Line{"a1b A11"}).main.text == "48");
  CHECK(std::holds_alternative<LineWait>(session->send(FileAnswer{true, save}).wait));
}

}  // namespace
}  // namespace twinlamp::testing
