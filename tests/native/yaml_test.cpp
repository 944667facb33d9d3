#include "twinlamp/native/definition/yaml.hpp"

#include <string>
#include <string_view>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

/// The entries of the mapping `it`, in order, as "a=1 b=2 ".
std::string entries_of_it(const std::string& yaml) {
  const native::Node root =
      native::read_yaml("x: &x {a: 1, b: 2}\ny: &y {b: 3, c: 4}\n" + yaml, "w.yaml");
  std::string entries;
  for (const native::Node& entry : root.find("it")->items) {
    entries += fmt::format("{}={} ", entry.key, entry.text);
  }
  return entries;
}

TEST_CASE("<< merges mappings, and own keys and then earlier mappings prevail") {
  CHECK(entries_of_it("it: {<<: *x, c: 5}") == "a=1 b=2 c=5 ");
  CHECK(entries_of_it("it: {<<: *x, a: 5}") == "a=5 b=2 ");
  CHECK(entries_of_it("it: {b: 5, <<: *x}") == "b=5 a=1 ");
  CHECK(entries_of_it("it: {<<: [*x, *y]}") == "a=1 b=2 c=4 ");
  CHECK(entries_of_it("it: {<<: [*y, *x], c: 5}") == "b=3 c=5 a=1 ");
  CHECK(entries_of_it("z: &z {<<: *x, a: 5}\nit: {<<: [*z, {d: 6}]}") == "a=5 b=2 d=6 ");
  CHECK(entries_of_it("it: {'<<': 1}") == "<<=1 ");
}

TEST_CASE("<< refuses what is no mapping, and counts toward the limit on aliases") {
  CHECK_THROWS_WITH(entries_of_it("it: {<<: x}"), Contains("w.yaml:3:6: << takes a mapping"));
  CHECK_THROWS_WITH(entries_of_it("it: {<<: [*x, [*y]]}"), Contains("<< takes a mapping"));
  CHECK_THROWS_WITH(entries_of_it("it: {<<: *x, <<: *y}"), Contains("duplicate key"));

  std::string bomb = "a0: &a0 {p: 1}\n";
  for (int i = 1; i < 40; ++i) {
    bomb += fmt::format("a{0}: &a{0} {{p: {{<<: *a{1}}}, q: {{<<: *a{1}}}}}\n", i, i - 1);
  }
  native::Mistakes mistakes;
  native::YamlBudget budget{.nodes = 10'000};
  CHECK_THROWS_WITH(native::read_yaml(bomb, "w.yaml", mistakes, budget), Contains("its aliases"));
}

TEST_CASE("a thing can be merged from another") {
  const auto session = started(*small_world(R"(
player: {in: hall}
rooms: {hall: {}}
things:
  cup: &crockery {name: cup, in: hall, description: White china.}
  plate: {<<: *crockery, name: plate}
)"));
  CHECK_THAT(reply_to(*session, "x plate"), Contains("White china."));
}

TEST_CASE("null, ~ and an empty value are none, and never print") {
  const auto replies = [](std::string_view nothing) {
    const auto session = started(*small_world(fmt::format(R"(
title: {0}
author: {0}
intro: {0}
player: {{in: hall}}
variables:
  held: {0}
kinds:
  china: {{description: White china., weight: 9}}
rooms:
  hall:
    name: {0}
    description: {0}
    region: {0}
    exits:
      north: {0}
things:
  cup:
    in: hall
    kind: china
    description: {0}
    initial: {0}
    weight: {0}
    fixed: {0}
    nouns: {0}
    rules:
      - instead: wave
        once: {0}
        second: {0}
        say: "{{sort_of(held)}} {{sort_of(cup.weight)}} {{sort_of(ghost.parent)}}"
      - instead: rub
        say: {0}
  ghost:
    in: {0}
    kind: {0}
)",
                                                          nothing)));
    std::string all;
    for (const char* line : {"look", "x cup", "take cup", "wave cup", "rub cup", "north"}) {
      all += reply_to(*session, line);
    }
    return all;
  };
  const std::string empty = replies("");
  CHECK_THAT(empty, Contains("Hall") && Contains("a cup") && Contains("none none none") &&
                        Contains("You take the cup") && !Contains("china"));
  for (const char* spelling : {"null", "Null", "NULL", "~"}) CHECK(replies(spelling) == empty);
}

TEST_CASE("null is a word in quotes, in a sentence and in a list of words") {
  const auto session = started(*small_world(R"(
player: {in: hall}
rooms: {hall: {}}
tables: {mixed: [null, "null", ~]}
things:
  rod: {in: hall, nouns: [null, void], description: "null", smell: null and void,
        sound: {cycle: [null, Hum.]}, feel: "{sort_of(mixed[1])} {mixed[2]} {sort_of(mixed[3])}"}
)"));
  CHECK_THAT(reply_to(*session, "x null"), Contains("null\n"));
  CHECK_THAT(reply_to(*session, "smell rod"), Contains("null and void"));
  CHECK_THAT(reply_to(*session, "listen to rod"), !Contains("null"));
  CHECK_THAT(reply_to(*session, "touch rod"), Contains("none null none"));
}

TEST_CASE("a world may have a room whose id is null") {
  const auto session = started(*small_world(R"(
player: {in: hall}
rooms: {hall: {exits: {north: null}}, null: {name: The Void, description: ~}}
things: {rod: {in: null}}
)"));
  CHECK_THAT(reply_to(*session, "north"),
             Contains("The Void") && Contains("rod") && !Contains("~"));
}

}  // namespace
}  // namespace twinlamp::testing
