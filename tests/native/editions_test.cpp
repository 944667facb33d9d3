// A world keeps its own names when the standard library gains them.
#include "twinlamp/native/library/editions.hpp"

#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

// What the standard library might gain: a name of each sort, each used in the ways that it can be.
constexpr std::string_view later_library = R"(
variables: {zcount: 5, zways: {zsize: 3}}
flags: [zflag]
tables: {ztable: [4]}
regions: {zplace: }
events: {zevent: {say: Stock event.}}
records: {znote: {zsize: number}}
properties: {zsize: number, znotes: list of znote, zact: action}
traits: {ztrait: {zsize: 9, zact: zaction}}
things: {zthing: {traits: ztrait, in: zplace, znotes: [{zsize: 6}]}}
texts: {ztext: Stock text., zshadow: Stock shadow.}
procedures:
  zcall(x): {return: x + 1}
  zstep: {say: Stock step.}
actions:
  zaction: {grammar: zaction/zother, report: {say: Stock action.}}
  zverb: {grammar: zverb/zsecond, report: {say: Stock verb.}}
  zback: {grammar: [zback, zsynonym <thing>], report: {say: Stock back.}}
  ztest:
    grammar: ztest
    report:
      - set: zcount += 1, zflag
      - say: "{zcount} {ztable[1]} {zthing.zsize} {zthing.znotes[1].zsize} {zways.zsize} {zcall 1}"
      - {if: zthing is ztrait and zthing in zplace, say: "{every('ztrait')}"}
      - {tell: ztext, zstep: , raise: zevent, try: zthing.zact}
      - {tell: zshadow, try: zaction}
    rules: [{instead: ztest, when: action != zaction, say: Stock rule., continue: }]
)";

constexpr std::string_view old_world = R"(
player: {in: hall}
variables: {zcount: 100, ztable: 7, zflag: 3, zshadow: 1, mood: zthing2}
directions: {zback: }
rooms: {hall: {exits: {zback: zplace}}, zplace: {name: Own place}}
events: {zevent: {say: Own event.}}
records: {znote: {line: text}}
properties: {zsize: word, mine: znote}
things:
  cup: {in: hall, zsize: small, tags: [ztrait], mine: Own note.}
texts: {ztext: Own text.}
procedures:
  zcall(): {return: 0}
scripts:
  zstep: say("Own step ", zcount, ".")
synonyms: {zsynonym: take}
actions:
  zaction: {grammar: zaction, execute: {say: Own action.}}
  mine:
    grammar: zverb <thing>
    report:
      - say: "{zcount} {ztable} {zflag} {cup.zsize} {zcall()} {every('ztrait')} {cup.mine.line}"
      - {tell: ztext, zstep: , raise: zevent, if: mood == 'zthing2', try: zaction}
)";

std::unique_ptr<Session> over_later_library(std::string_view world) {
  native::Definition definition;
  definition.add_yaml(later_library, "later.yaml", native::Layer::library);
  definition.add_yaml("regions: {zthing2: }", "later still.yaml", native::Layer::library);
  definition.add_yaml(world, "w.yaml");
  return started(*world_cartridge(native::compile(std::move(definition))));
}

TEST_CASE("a world plays as it did when the library gains the names that it uses") {
  const auto before = started(*small_world(old_world));
  const auto after = over_later_library(old_world);
  for (const char* line :
       {"zverb cup", "zverb", "cup", "zaction", "zother", "zsynonym cup", "zback"}) {
    CAPTURE(line);
    CHECK(reply_to(*after, line) == reply_to(*before, line));
  }
  CHECK_THAT(reply_to(*after, "zverb cup"),
             StartsWith("100 7 3 small 0 cup Own note.\nOwn text.\nOwn step 100.\nOwn event.\n"
                        "Own action.\n"));
}

TEST_CASE("the library still works when a world has taken its names") {
  const auto session = over_later_library(old_world);
  CHECK_THAT(reply_to(*session, "ztest"),
             StartsWith("Stock rule.\n6 4 9 6 3 2\nzthing\nStock text.\nStock step.\nStock event.\n"
                        "Stock action.\nStock shadow.\nStock action.\n"));
  CHECK_THAT(reply_to(*session, "zsecond"), StartsWith("Stock verb."));
  CHECK_THAT(reply_to(*session, "zverb cup"), StartsWith("100 7 3 "));
}

TEST_CASE("a world of any edition can use the library's new names, and replace its messages") {
  const auto session = over_later_library(R"(
player: {in: hall}
rooms: {hall: }
things: {zaction: {in: hall, name: cup, traits: ztrait}}
messages: {ztext: Replaced.}
grammar: {zverb now: zverb}
rules: [{instead: zaction, say: "{zaction.zsize} {zcount} {ztext}"}]
)");
  CHECK_THAT(reply_to(*session, "zother"), StartsWith("9 5 Replaced."));
  CHECK_THAT(reply_to(*session, "zverb"), StartsWith("Stock verb."));
}

TEST_CASE("a world of the latest edition changes what the library defines") {
  const auto session = over_later_library(fmt::format(R"(
edition: {}
player: {{in: hall}}
rooms: {{hall: }}
variables: {{zcount: 40}}
actions: {{zaction: {{report: {{say: Changed.}}}}}}
)",
                                                      native::latest_edition));
  CHECK_THAT(reply_to(*session, "zother"), StartsWith("Changed."));
  CHECK_THAT(reply_to(*session, "ztest"), Contains("41 4"));
}

TEST_CASE("an edition that there is not is refused") {
  CHECK_THROWS_WITH(small_world("edition: 99"), Contains("w.yaml:1:10: edition 99 needs a newer"));
  CHECK_THROWS_WITH(small_world("edition: two"), Contains("w.yaml:1:10: expected a whole number"));
}

}  // namespace
}  // namespace twinlamp::testing
