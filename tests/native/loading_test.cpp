#include "twinlamp/session/cartridges/loading.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using native::Node;

const std::string one_room = "player: {in: hall}\nrooms: {hall: {name: Hall}}\n";

std::string mistakes_in(const std::string& yaml) {
  try {
    small_world(yaml);
  } catch (const native::BadWorld& mistakes) {
    return mistakes.what();
  }
  return "no mistakes";
}

TEST_CASE("every mistake is reported at once, with its place, its cause and a near name") {
  const std::string report = mistakes_in(one_room + R"(flags: [rung]
thigns: {}
things:
  bell:
    in: hal
    descripton: Brass.
    weight: heavy
    traits: [contaner]
    name: bell
    name: gong
    rules:
      - instead: wvae
        when: rnug and (bell in hall
        sya: Dong.
      - {after: take, when: bell = 1, say: "{The nuon} {bell.wieght} {"}
      - {say: Hello, world}
      - {on: entre, move: bell, stop: 3}
  box: {in: crate}
  crate: {in: box}
  score: {}
  Bad Id: {}
actions:
  ring:
    grammar: ["ring <thign>", "ring <thing"]
    validate: {set: rung}
    touches: nuon
messages: {take_dnoe: Got it.}
kinds: {egg: {kind: hen}, hen: {kind: egg}}
scripts:
  broken: |
    local a = 1
    if a then
)");
  for (const char* mistake : {
           R"(w.yaml:4:1: unknown key "thigns"; did you mean "things"?)",
           R"(w.yaml:7:9: unknown entity "hal"; did you mean "hall"?)",
           R"(w.yaml:8:5: unknown key "descripton"; did you mean "description"?)",
           R"(w.yaml:9:13: expected a whole number)",
           R"(w.yaml:10:14: unknown trait "contaner"; did you mean "container"?)",
           R"(w.yaml:12:5: duplicate key "name"; the first is on line 11)",
           R"(w.yaml:14:18: unknown action "wvae"; did you mean "wave"?)",
           R"(w.yaml:15:15: unknown name "rnug"; did you mean "rung"?)",
           R"x(w.yaml:15:37: expected ")")x",
           R"(w.yaml:16:9: unknown effect "sya"; did you mean "say"?)",
           R"(w.yaml:17:34: write == to compare)",
           R"(w.yaml:17:50: unknown name "nuon"; did you mean "noun"?)",
           R"(w.yaml:17:62: unknown property "wieght"; did you mean "weight"?)",
           R"(w.yaml:17:70: a lone {)",
           R"(w.yaml:18:9: a rule has just one of)",
           R"(w.yaml:19:14: unknown event "entre"; did you mean "enter"?)",
           R"(w.yaml:19:31: "move" needs a value for "holder")",
           R"(w.yaml:19:39: this takes no value)",
           R"(w.yaml:21:15: "crate" is inside itself)",
           R"(w.yaml:22:3: the name "score" is already taken)",
           R"(w.yaml:23:3: "Bad Id" is not an id)",
           R"(w.yaml:26:15: unknown key "thign"; did you mean "thing"?)",
           R"(w.yaml:26:31: a slot has no closing >)",
           R"(w.yaml:27:15: validation cannot change the world)",
           R"(w.yaml:28:14: expected one of: noun second)",
           R"(w.yaml:29:12: unknown stock message "take_dnoe"; did you mean "take_done"?)",
           R"(w.yaml:30:39: "egg" is built from itself)",
           R"(w.yaml:34:1: 'end' expected)",
       }) {
    CHECK_THAT(report, Contains(mistake));
  }
}

TEST_CASE("what is not YAML, or is past a limit, is refused by its place") {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  const std::string long_text(1 << 20, 'x');
  std::string heavy = "a: &a " + long_text + "\nb: [";
  for (int i = 1; i < 70; ++i) heavy += "*a, ";
  CHECK_THAT(mistakes_in(heavy + "]"), Contains("over 64 MB"));
  CHECK_THAT(mistakes_in("a: " + std::string(100'000, '[')),
             Contains("w.yaml:1:67: nested past 64"));
  CHECK_THAT(mistakes_in("a:\n\tb: c"), Contains("w.yaml:2:1:") && Contains("not tabs"));
  CHECK_THAT(mistakes_in("a: b\nc: caf\xE9\n"), Contains("w.yaml:2:") && Contains("not UTF-8"));
  CHECK_THAT(mistakes_in("```yaml\na: b\n```"), Contains("w.yaml:1:1:") && Contains("fence"));
  CHECK_THAT(mistakes_in(one_room + "---\na: b"), Contains("only one YAML document"));
  CHECK_THAT(mistakes_in(""), Contains("the player is nowhere"));
  CHECK_THAT(mistakes_in(one_room + "intro: '{" + std::string(500, '(') + "}'"),
             Contains("nested past 64"));

  for (int i = 1; i < 10; ++i) {
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  }
  native::Mistakes mistakes;
  native::YamlBudget budget{.nodes = 10'000};
  CHECK_THROWS_WITH(native::read_yaml(bomb, "w.yaml", mistakes, budget), Contains("its aliases"));
}

TEST_CASE("a no-break space in YAML's layout is named, and in a text is kept") {
  // Each ~ stands for one, and the first is on the second line.
  for (std::string yaml :
       {"a: b\nc:~d\ne: f", "a:\n  c:~d", "a:\n~~c: d", "a:\n  ~c: d", "a:\n  -~c",
        "a: b\nc: {d:~e, f: g}", "a: b\nc: [d,~e]", "a: b\nc: d~# why", "a: b\r\nc: 'd'~\r\n",
        "a: b\nc:~\n  d: e", "a: |\n~~text\nb: c"}) {
    CAPTURE(yaml);
    for (std::size_t at = 0; (at = yaml.find('~')) != yaml.npos;) yaml.replace(at, 1, "\u00A0");
    CHECK_THAT(mistakes_in(yaml), Contains("w.yaml:2:") && Contains("no-break space"));
  }
  const Node kept = native::read_yaml(
      "- «\u00A0No.\u00A0#3\u00A0»\n- \"\u00A0a:\u00A0\"\n- |\n  \u00A0b", "w.yaml");
  CHECK(kept.items[0].text == "«\u00A0No.\u00A0#3\u00A0»");
  CHECK(kept.items[1].text == "\u00A0a:\u00A0");
  CHECK(kept.items[2].text == "\u00A0b");
}

TEST_CASE("no, on and 007 stay words") {
  const auto world = small_world(one_room + R"(
variables: {answer: no, switch: on, agent: 007, count: 7}
things: {badge: {name: badge 007, in: hall, description: "{answer} {switch} {agent} {count + 1}"}}
)");
  CHECK_THAT(reply_to(*started(*world), "x 007"), Contains("no on 007 8"));
}

TEST_CASE("a world built from C++ plays as the same world in YAML does") {
  native::Definition definition;
  definition.define("rooms", "hall", Node::mapping().set("name", Node::quoted("Hall")));
  definition.define("things", "bell", Node::mapping().set("in", Node::plain("hall")));
  definition.add(Node::mapping().set("player", Node::mapping().set("in", Node::plain("hall"))));
  const auto built = started(*world_cartridge(native::compile(std::move(definition))));
  const auto written = started(*small_world(one_room + "things: {bell: {in: hall}}"));
  CHECK(reply_to(*built, "look. take bell") == reply_to(*written, "look. take bell"));
  CHECK_THAT(reply_to(*built, "inventory"), Contains("a bell"));
}

TEST_CASE("a folder's files are one world, however they were saved") {
  const ScratchFolder folder;
  folder.write("My World/world.yaml", "\xEF\xBB\xBFplayer: {in: hall}\r\nrooms:\r\n  hall:\r\n");
  folder.write("My World/more/THINGS.YML",
               "things: {cup: {name: café\u00A0cup, in: hall, lit: True}}");
  folder.write("My World/.hidden.yaml", "not: [yaml");
  for (const char* name : {"My World", "My World/", "My World/world.yaml"}) {
    const auto world = load_cartridge(folder.path() / name);
    CHECK(world->label().identity == "my-world");
    CHECK_THAT(reply_to(*started(*world), "TAKE CAFE"), Contains("take the café\u00A0cup"));
  }
  folder.write("My World/again.yaml", "things:\n  cup: {name: mug}");
  CHECK_THROWS_WITH(load_cartridge(folder.path() / "My World"),
                    Contains("duplicate key \"name\"") && Contains("again.yaml:2:9"));
  CHECK_THROWS_AS(load_cartridge(folder.path()), BadInput);
}

TEST_CASE("a line over 1,000 characters is refused whole") {
  const auto session = started(*small_world(one_room));
  const std::string line = "wait." + std::string(995, ' ');
  CHECK_THAT(reply_to(*session, line + " "), Contains("over 1000 characters"));
  CHECK(session->status().moves == 0);
  reply_to(*session, line);
  CHECK(session->status().moves == 1);
}

TEST_CASE("control characters from a world or a player do not reach the reply") {
  const auto session =
      started(*small_world(one_room + R"(things: {cup: {in: hall, description: "a\e[2Jb\x9Bc"}})"));
  CHECK_THAT(reply_to(*session, "x cup"), Contains("a [2Jb c\n"));
  CHECK_THAT(reply_to(*session, "x \xFF\x1B"), Contains("\"\xEF\xBF\xBD\""));
}

}  // namespace
}  // namespace twinlamp::testing
