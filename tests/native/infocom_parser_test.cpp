// The Infocom parser, over a small syntax of our own, in a world whose procedures print their names
// and what they were given.
#include "twinlamp/native/infocom_parser/infocom_parser.hpp"

#include <catch2/catch.hpp>

#include "native/small_world.hpp"
#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

using namespace native::infocom_parser;

constexpr std::string_view shed = R"yaml(
standard: false
player: {in: shed}
variables: {typed_number: 0}
properties: {shares: list of entity, mentions: list of entity}
traits: {open: {}, hidden: {}, sharp: {}}
directions: {north: {}}
rooms:
  shed: {shares: [roof], mentions: [dust]}
things:
  everywhere: {}
  sky: {in: everywhere}
  figure: {in: everywhere}
  roof: {}
  dust: {}
  red_ball: {in: shed}
  blue_ball: {in: shed}
  box: {in: shed, traits: [open]}
  saw: {in: box, traits: [sharp]}
  ghost: {in: shed, traits: [hidden]}
  robot: {in: shed}
actions: {go: {}, take: {}, cut: {}, switch_on: {}, tell: {}}
procedures:
  carry_out(nouns, seconds, all, itemised, next):
    - write: "[{actor}: {action} {noun}{nouns}"
    - {if: seconds, write: " / {seconds}"}
    - {if: typed_number, write: " {typed_number}"}
    - write: "]"
    - return: doing(tell) and nouns[1]
  begin_sentence(chained): []
  can_see: {return: true}
  referent(myself): []
  stand_in(phrase): {write: "absent {phrase}"}
  secure(thing, take, must_have): {write: "(secure {thing})", return: true}
  guessed(thing, preposition): {write: "({preposition} {thing})"}
  picked(thing): {write: "(picked)"}
  ask_what(verb, phrase, definite, preposition): {write: "{verb} {phrase} {preposition} what?"}
  ask_which(phrase, things): {write: "which {phrase}: {things}?"}
  only_one(verb, indirect): {write: "only one for {verb}"}
  unknown_word(word): {write: "unknown {word}"}
  misused_word(word): {write: "misused {word}"}
)yaml";

Syntax shed_syntax() {
  enum Number { go = 1, take, cut, turn, tell, red, blue, with, on };
  Syntax syntax{.walking = "go", .separators = ".,\""};
  syntax.normalise = lower_case;
  syntax.key = [](std::string_view word) {
    return std::hash<std::string_view>()(word.substr(0, 6));
  };
  syntax.entries = {{.text = "go", .verb = go, .jobs = job::go},
                    {.text = "take", .verb = take},
                    {.text = "cut", .verb = cut},
                    {.text = "turn", .verb = turn},
                    {.text = "tell", .verb = tell, .jobs = job::tell},
                    {.text = "red", .adjective = red},
                    {.text = "blue", .adjective = blue},
                    {.text = "with", .preposition = with},
                    {.text = "on", .preposition = on},
                    {.text = "north", .direction = "north"}};
  for (const auto& [text, jobs] : {std::pair<const char*, unsigned>{"the", job::article},
                                   {"all", job::all},
                                   {"one", job::one},
                                   {"but", job::except},
                                   {"and", job::conjunction},
                                   {",", job::comma},
                                   {".", job::stop},
                                   {"then", job::then},
                                   {"again", job::again},
                                   {"oops", job::oops}}) {
    syntax.entries.push_back({.text = text, .filler = true, .jobs = jobs});
  }
  const std::size_t ball = syntax.entries.size();
  syntax.entries.push_back({.text = "ball", .noun = true});
  syntax.namings = {{"red_ball", {ball}, {red}}, {"blue_ball", {ball}, {blue}}};
  for (const char* noun : {"box", "saw", "ghost", "robot", "roof", "dust", "sky", "figure"}) {
    syntax.namings.push_back({noun, {syntax.entries.size()}});
    syntax.entries.push_back({.text = noun, .noun = true});
  }
  syntax.entries.back().jobs = job::number;
  syntax.prepositions = {{with, "with"}, {on, "on"}};
  syntax.patterns[take] = {{{{.places = place::in_room, .many = true}}, "take"}};
  syntax.patterns[cut] = {{{{}, {.preposition = with, .take = true, .guess = "sharp"}}, "cut"}};
  syntax.patterns[turn] = {{{{.preposition = on}}, "switch_on"}};
  syntax.patterns[tell] = {{{{}}, "tell"}};
  return syntax;
}

std::shared_ptr<const Cartridge> shed_cartridge(bool complete = true) {
  native::Definition definition;
  definition.add_yaml(shed, "shed.yaml");
  for (const char* name : {"empty_line", "too_many_clauses", "order_without_comma", "no_verb",
                           "no_such_pattern", "unanswerable", "order_unclear", "noun_missing",
                           "oops_alone", "oops_in_quotes", "oops_too_long", "oops_needless",
                           "again_first", "again_fragment", "again_mistake", "again_muddled"}) {
    if (complete) definition.define("texts", name, native::Node::quoted(name));
  }
  const auto make = [](const native::World& world) { return make_reader(shed_syntax(), world); };
  return world_cartridge(native::compile(std::move(definition), {.make_reader = make}));
}

TEST_CASE("the Infocom parser answers the last of these lines so") {
  using Case = std::pair<std::vector<std::string>, std::string>;
  const auto [lines, expected] = GENERATE(values<Case>({
      {{"NORTH"}, "[player: go north]"},
      {{"go north then take the red ball. north"},
       "[player: go north][player: take red ball][player: go north]"},
      {{"take box and take saw"}, "[player: take box][player: take saw]"},
      {{"take saw, roof and sky"}, "[player: take saw roof sky]"},
      {{"take all but box and robot"}, "[player: take red ball blue ball]"},
      {{"take red dust"}, "[player: take dust]"},
      {{"take ghost. north"}, "absent ghost"},
      {{"take 7:30"}, "[player: take figure 1170]"},
      {{"turn box on"}, "[player: switch_on box]"},
      {{"cut box"}, "(with saw)(secure saw)[player: cut box / saw]"},
      {{"cut box and roof with saw"}, "only one for cut"},
      {{"robot, north"}, "[player: tell robot][robot: go north]"},
      {{"robot, north", "north"}, "[player: go north]"},
      {{"robot, take ball"}, "[player: tell robot]order_unclear"},
      {{"take ball"}, "which ball: red ball blue ball?"},
      {{"take ball", "blue"}, "[player: take blue ball]"},
      {{"take ball", "take"}, "noun_missing"},
      {{"take ball", "box"}, "[player: take box]"},
      {{"take ball", "turn on box"}, "[player: switch_on box]"},
      {{"turn"}, "turn  on what?"},
      {{"turn", "ball", "red one"}, "[player: switch_on red ball]"},
      {{"take one ball"}, "(picked)[player: take red ball]"},
      {{"take bxo"}, "unknown bxo"},
      {{"take bxo", "oops box"}, "[player: take box]"},
      {{"take box", "oops box"}, "oops_needless"},
      {{"take box", "again. again"}, "[player: take box][player: take box]"},
      {{"take", "again"}, "again_fragment"},
      {{"take bxo", "again"}, "again_mistake"},
      {{"take cut"}, "misused cut"},
      {{"box"}, "no_verb"},
      {{"take with box"}, "no_such_pattern"},
      {{"take box saw roof"}, "too_many_clauses"},
      {{""}, "empty_line"},
  }));
  static const auto cartridge = shed_cartridge();
  auto session = started(*cartridge);
  std::string reply;
  for (const std::string& line : lines) {
    // What the reader remembers must come through a save.
    const std::string saved = session->snapshot().encode();
    session = cartridge->open();
    session->restore(session->decode(saved));
    reply = reply_to(*session, line);
  }
  CAPTURE(lines);
  CHECK(reply == expected);
}

TEST_CASE("a world that lacks one of the Infocom parser's procedures is told which") {
  CHECK_THROWS_WITH(shed_cartridge(false), Catch::Contains("a procedure called \"no_verb\""));
}

TEST_CASE("rules_as makes a thing's rules apply in other parts") {
  const auto cartridge = small_world(R"(
rules_as: [noun, second]
player: {in: hall}
rooms: {hall: {}}
things:
  cup: {in: player}
  vase: {in: hall, rules: [{instead: put_in, say: It wobbles.}]}
)");
  CHECK_THAT(reply_to(*started(*cartridge), "put cup in vase"), Catch::Contains("It wobbles."));
}

TEST_CASE("a world can fix its dice, and keep a transcript") {
  const auto cartridge = small_world(R"(
player: {in: hall}
rooms: {hall: {}}
flags: [transcribing]
procedures:
  transcript_chosen(ok): {set: transcribing = ok, say: Noted.}
rules:
  - {instead: jump, fix_dice: 3, say: "{random(9)}{random(9)}{random(9)}{random(9)}"}
  - {instead: sing, then: ask_transcript}
)");
  const auto session = started(*cartridge);
  CHECK_THAT(reply_to(*session, "jump"), Catch::Contains("1231"));
  CHECK(session->send(Line{"sing"}).transcript.empty());
  REQUIRE(std::get<FileWait>(session->wait()).purpose == FilePurpose::transcript);
  CHECK_THAT(session->send(FileAnswer{.succeeded = true}).transcript, Catch::StartsWith("Noted."));
  CHECK_THAT(session->send(Line{"jump"}).transcript, Catch::StartsWith("jump\n1231"));
}

}  // namespace
}  // namespace twinlamp::testing
