#include <catch2/catch.hpp>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

constexpr std::string_view before_edit = R"(
id: pantry
player: {in: hall}
variables: {bites: 0, motto: none, eaten: []}
rooms: {hall: {exits: {north: yard}}, yard: {exits: {south: hall}}}
things:
  cake: {in: hall, traits: edible, rules: {after: eat, set: "bites += 1, eaten += noun"}}
  bag: {in: hall, traits: container}
  coin: {in: hall}
  ring: {in: hall}
  lamp: {in: hall, traits: lamp}
rules:
  - {instead: say, set: motto = text}
  - {instead: sing, say: "{motto} {bites} {list eaten}"}
)";

constexpr std::string_view after_edit = R"(
id: pantry
player: {in: hall}
variables: {extra: 5, eaten: [], motto: none, bites: 0}
rooms: {shed: , yard: {exits: {south: hall}}, hall: {exits: {north: yard}}}
things:
  spade: {in: yard, tags: new}
  lamp: {in: hall, traits: lamp}
  ring: {in: hall}
  coin: {in: hall}
  cake: {in: yard, traits: edible}
rules: {instead: sing, say: "{motto} {bites} {list eaten} {extra}"}
)";

void check_edited_game(Session& session) {
  CHECK_THAT(reply_to(session, "look"), Contains("Yard") && Contains("see a spade here"));
  CHECK_THAT(reply_to(session, "i"), Contains("a ring\n  a lamp (lit)\n\n"));
  CHECK_THAT(reply_to(session, "sing"), Contains("Olé, \\ Bob 1 a cake 5"));
  CHECK_THAT(reply_to(session, "south"), Contains("see a coin here"));
}

TEST_CASE("a save survives edits to its world") {
  const auto old_game = started(*small_world(before_edit));
  reply_to(*old_game, "eat cake. take ring, lamp and bag. put coin in bag. light lamp. north");
  reply_to(*old_game, "say \"Olé, \\ Bob\"");
  const auto new_game = small_world(after_edit)->open();
  new_game->restore(new_game->decode(old_game->snapshot().encode()));
  check_edited_game(*new_game);
}

TEST_CASE("a save in the first stored format opens") {
  const auto session = started(*small_world(after_edit));
  reply_to(*session, "restore");
  session->send(FileAnswer{true, read_file(source_path("tests/native/pantry-format-1.save"))});
  check_edited_game(*session);
}

TEST_CASE("a save of another world, or a damaged one, is refused and harms nothing") {
  const auto session = started(*small_world(before_edit));
  reply_to(*session, "take ring. save");
  const std::string save = std::get<FileWait>(session->wait()).contents;
  session->send(FileAnswer{true, ""});
  const auto other = started(*small_world("player: {in: hall}\nrooms: {hall: }"));
  CHECK_THROWS_WITH(other->restore(session->snapshot()), Contains("another world"));

  reply_to(*session, "take coin");
  for (const std::string& bytes :
       {save.substr(0, save.size() / 2), std::string("FORM"), std::string()}) {
    reply_to(*session, "restore");
    const Reply& reply = session->send(FileAnswer{true, bytes});
    REQUIRE(reply.events.size() == 1);
    CHECK(std::holds_alternative<FileRefused>(reply.events[0]));
    CHECK_THAT(reply_to(*session, "i"), Contains("a ring\n  a coin"));
  }
}

TEST_CASE("a script can neither leave its sandbox nor keep anything") {
  const auto [script, failure] = GENERATE(table<std::string, std::string>({
      {"io.open('x')", "unknown name \"io\""},
      {"os.exit()", "unknown name \"os\""},
      {"load('return 1')", "unknown name \"load\""},
      {"require('os')", "unknown name \"require\""},
      {"pcall(error)", "unknown name \"pcall\""},
      {"math.random(6)", "attempt to call a nil value"},
      {"kept = 1", "\"kept\" is not a variable"},
      {"math.kept = 1", "attempt to index a userdata"},
      {"say(tostring(say))", "cannot hold a Lua function"},
      {"while true do end", "run too long"},
      {"local s = 'x' while true do s = s .. s end", "too much memory"},
      {"local t = {} t[1] = t count = t", "nested too deeply"},
      {"trial()", "stack overflow"},
      {"move(hall, player)", "inside itself"},
  }));
  const auto session = started(*small_world(R"(player: {in: hall}
rooms: {hall: }
variables: {count: 0}
rules: {instead: jump, set: count = random(6), say: Hop., trial: }
scripts:
  trial: |
    )" + script));
  const Snapshot before = session->snapshot();
  CHECK_THAT(reply_to(*session, "jump"),
             Contains("w.yaml:") && Contains(failure) && !Contains("Hop"));
  CHECK(session->snapshot().dice == before.dice);
  CHECK(session->status().moves == 0);
}

TEST_CASE("a rule that runs away is stopped, and named by its own line") {
  const auto session = started(*small_world(R"(player: {in: hall}
rooms: {hall: }
rules:
  - {instead: jump, try: jump}
  - {instead: sing, while: true, let: 'all = range(1, 1000)'}
  - {instead: swim, teleport: player}
)"));
  CHECK_THAT(reply_to(*session, "jump"), Contains("w.yaml:4") && Contains("nested too deeply"));
  CHECK_THAT(reply_to(*session, "sing"), Contains("w.yaml:5") && Contains("too many lists"));
  CHECK_THAT(reply_to(*session, "wait. swim. wait"),
             Contains("w.yaml:6") && Contains("inside itself"));
  CHECK(session->status().moves == 1);
}

TEST_CASE("a session tells of its status, quests, achievements, endings and rules") {
  const auto world = small_world(R"(player: {in: hall}
variables: {time: 599}
rooms: {hall: {name: Great Hall}}
things:
  bell:
    in: hall
    rules: [{instead: take, when: score > 0, win: Done.}, {after: take, award: 5}]
quests: {fetch: {name: Fetch, description: Get the bell., done: bell in player}}
achievements: {ringer: {name: Ringer, description: Had it., when: bell in player, secret: true}}
)");
  REQUIRE(world->achievements().size() == 1);
  CHECK(world->achievements()[0].secret);
  const auto session = started(*world);
  CHECK(session->quests().at(0).detail == "Get the bell.");
  CHECK_FALSE(session->quests().at(0).done);

  CHECK(std::get<Missed>(session->send(Line{"take bel1"}).events.at(0)).unknown_word == "bel1");
  session->explain(true);
  const Reply& taken = session->send(Line{"take bell"});
  CHECK(std::get<Achieved>(taken.events.at(0)).id == "ringer");
  CHECK(taken.explanation.at(0) == "player: take bell");
  CHECK_THAT(taken.explanation.at(1), Contains("bell: instead take (w.yaml:7:13) did not fire"));
  CHECK(session->status() == Status{"Great Hall", 5, 1, ClockTime{10, 0}});
  CHECK(session->quests().at(0).done);

  CHECK(std::get<Ending>(session->send(Line{"take bell"}).events.at(0)).won);
  CHECK(std::holds_alternative<Ended>(session->wait()));
}

TEST_CASE("a world's turn that overspends the step budget pauses") {
  const auto cartridge = small_world(
      "player: {in: hall}\nrooms: {hall: {}}\n"
      "rules: [{instead: jump, for: 'n in range(1, 25000)', write: ''}]");
  const auto session = cartridge->open({.seed = 1, .step_budget = 10'000});
  REQUIRE(std::holds_alternative<LineWait>(session->start().wait));
  session->send(Line{"jump"});
  int pauses = 0;
  for (; std::holds_alternative<Paused>(session->wait()); ++pauses) session->send(Resume{});
  CHECK(pauses == 2);
  CHECK(std::holds_alternative<LineWait>(session->wait()));
}

}  // namespace
}  // namespace twinlamp::testing
