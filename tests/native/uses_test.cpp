#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

constexpr std::string_view bare_world = "player: {in: hall}\nrooms: {hall: }\n";

std::string world_that_uses(std::string_view uses, std::string_view rest = "") {
  return fmt::format("uses: {}\n{}{}", uses, bare_world, rest);
}

TEST_CASE("each library replaces what the earlier ones define, and the world replaces them all") {
  const ScratchFolder folder;
  folder.write("a/all.yaml", R"(
flags: [rung]
variables: {tune: a, pitch: a, key_note: a}
messages: {jump_done: A's jump., wait_done: A's wait.}
things: {bell: {in: hall, description: A's bell., weight: 7}}
rules: [{before: sing, say: A's rule.}]
)");
  folder.write("b.yaml", R"(
variables: {pitch: b, key_note: b}
messages: {wait_done: B's wait.}
things: {bell: {description: "B's bell, of {self.weight}."}}
rules: [{before: sing, say: B's rule.}]
)");
  const auto world = folder.write("w/world.yaml", world_that_uses("[../a, ../b.yaml]", R"(
flags: [rung]
variables: {key_note: w}
rules: [{before: sing, say: "{tune} {pitch} {key_note}"}]
)"));
  const auto session = started(*load_cartridge(world));
  CHECK_THAT(reply_to(*session, "jump"), StartsWith("A's jump."));
  CHECK_THAT(reply_to(*session, "wait"), StartsWith("B's wait."));
  CHECK_THAT(reply_to(*session, "x bell"), StartsWith("B's bell, of 7."));
  CHECK_THAT(reply_to(*session, "sing"), StartsWith("a b w\nB's rule.\nA's rule.\n"));
}

TEST_CASE("a library is laid once, even if it is used twice or is inside the world's folder") {
  const ScratchFolder folder;
  folder.write("w/base/rules.yaml", "rules: [{before: sing, say: Base.}]\nvariables: {n: 1}");
  folder.write("w/more/main.yaml", "uses: [../base, ./inner]\nrules: [{before: sing, say: More.}]");
  folder.write("w/more/inner/rules.yaml", "rules: [{before: sing, say: Inner.}]");
  const auto world =
      folder.write("w/world.yaml", world_that_uses("[./more, base/]", "variables: {n: 2}"));
  CHECK_THAT(reply_to(*started(*load_cartridge(world)), "sing"),
             StartsWith("More.\nInner.\nBase.\nYou sing"));
  CHECK(paths_used_by(world).size() == 4);
}

TEST_CASE("a world that is built on another takes neither its id nor its IFID") {
  const ScratchFolder folder;
  folder.write("first/world.yaml", fmt::format("id: first\nifid: ABCD-1234\n{}", bare_world));
  const auto world = load_world(folder.write("sequel.yaml", "uses: ./first"));
  CHECK(world->id == "sequel");
  CHECK(world->ifid.empty());
}

TEST_CASE("`without` leaves out what the layers below it define") {
  const ScratchFolder folder;
  folder.write("lib.yaml", R"(
without: [jump]
actions:
  jump: {grammar: bounce, report: {say: Boing.}}
  yodel: {grammar: yodel, report: {say: Yodel.}}
)");
  const auto session = started(
      *load_cartridge(folder.write("w.yaml", world_that_uses("./lib.yaml", "without: [yodel]"))));
  CHECK_THAT(reply_to(*session, "bounce"), StartsWith("Boing."));
  CHECK_THAT(reply_to(*session, "jump"), Contains("not one that this game knows"));
  CHECK_THAT(reply_to(*session, "yodel"), Contains("not one that this game knows"));
}

TEST_CASE("a library that cannot be used is reported where it is named") {
  const auto [uses, message] = GENERATE(table<std::string, std::string>({
      {"[magic]", R"(w.yaml:1:8: there is no bundled library "magic")"},
      {"[./gone]", "w.yaml:1:8: ./gone: No such file or directory"},
      {"[./notes]", "./notes has no YAML files in it"},
      {"[notes/a.txt]", "notes/a.txt is neither a folder nor a YAML file"},
      {"[{a: b}]", "expected a library's name, or a path"},
      {"[./]", R"("./" cannot be used here)"},
      {"[./loop.yaml]", R"(loop.yaml:1:7: "./w.yaml" cannot be used here)"},
      {"[./bad.yaml]", R"(bad.yaml:1:1: unknown key "thigns")"},
  }));
  const ScratchFolder folder;
  folder.write("notes/a.txt", "");
  folder.write("loop.yaml", "uses: ./w.yaml");
  folder.write("bad.yaml", "thigns: {}");
  CHECK_THROWS_WITH(load_cartridge(folder.write("w.yaml", world_that_uses(uses))),
                    Contains(message));
}

TEST_CASE("each optional library loads in each language") {
  for (const std::string_view library : native::optional_libraries()) {
    for (const std::string_view language : native::stock_languages()) {
      CAPTURE(library, language);
      native::Definition definition;
      definition.add_yaml(world_that_uses(library), "w.yaml");
      CHECK_NOTHROW(native::compile(std::move(definition), {.language = std::string(language)}));
    }
  }
  CHECK(native::stock_languages().contains("es"));
}

}  // namespace
}  // namespace twinlamp::testing
