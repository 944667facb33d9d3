// What the optional libraries promise beyond their transcripts in features/.
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/map/move_watcher.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

std::string feature(std::string_view file) {
  return read_file(source_path(fmt::format("tests/native/features/{}", file)));
}

std::vector<std::string> commands_in(const std::string& transcript) {
  std::vector<std::string> commands;
  for (std::size_t at = 0; (at = transcript.find("\n>", at)) != transcript.npos;) {
    at += 2;
    commands.push_back(transcript.substr(at, transcript.find('\n', at) - at));
  }
  return commands;
}

std::unique_ptr<Session> started_with(const std::string& world, std::string_view more,
                                      const std::string& language = "en") {
  native::Definition definition;
  definition.add_yaml(fmt::format("{}{}", world, more), "w.yaml");
  return started(*world_cartridge(native::compile(std::move(definition), {.language = language})));
}

TEST_CASE("a game of each optional library goes on the same from a save of any turn") {
  const std::string name = GENERATE("liquid-in-several-vessels", "amounts-and-mixing", "postures",
                                    "ropes-with-two-ends", "yes-or-no", "change-of-player");
  const auto world = small_world(feature(name + ".yaml"));
  const auto session = started(*world);
  const auto restored = world->open();
  for (const std::string& line : commands_in(feature(name + ".transcript"))) {
    CAPTURE(name, line);
    restored->restore(restored->decode(session->snapshot().encode()));
    REQUIRE(restored->status().room == session->status().room);
    REQUIRE(reply_to(*restored, line) == reply_to(*session, line));
  }
}

TEST_CASE("an errand's steps know their character after a save on the way") {
  const auto world = small_world(R"(
uses: [schedules]
player: {in: c}
rooms: {a: {exits: {east: b}}, b: {exits: {east: c}}, c: }
characters:
  cook: {in: a, schedule: [{at: 7:00, to: a}, {at: 8:01, to: c, do: {say: "{The self} sighs."}}]}
)");
  const auto session = started(*world);
  reply_to(*session, "z");
  const auto restored = world->open();
  restored->restore(restored->decode(session->snapshot().encode()));
  CHECK_THAT(reply_to(*restored, "z"), Contains("The cook arrives.\nThe cook sighs."));
}

TEST_CASE("the optional libraries follow the narration, and speak Spanish") {
  struct Case {
    std::string world, lines, in_the_past, spanish_lines, in_spanish;
  };
  const Case given = GENERATE(values<Case>({
      {"amounts-and-mixing", "fill jug. pour jug into pail",
       "The jug was empty.\nThe pail held 3 litres", "llena jug. vierte jug en pail",
       "El pail contenía 3 litros"},
      {"ropes-with-two-ends", "tie rope to crate. n. pull rope",
       "I hauled on the rope, and the crate came", "ata rope a crate. n. tira de rope",
       "Tiré del rope, y arrastré el crate."},
      {"postures", "sit on chair. x me", "I was sitting on the chair.", "siéntate en chair",
       "Me senté en el chair."},
      {"views", "look", "Over in the Yard I could see a cart", "mira", "en el Yard, veía un cart"},
      {"schedules", "n. wait until 9", "I stopped waiting.", "n. espera hasta las 9",
       "Dejé de esperar."},
      {"yes-or-no", "talk to ferryman. nod", "Hop in.", "habla con ferryman. di sí", "Hop in."},
      {"change-of-player", "become robot. take key", "I took the key.", "sé robot. coge key",
       "Cogí el key."},
  }));
  const std::string world = feature(given.world + ".yaml");
  constexpr std::string_view narration = "narration: {person: first, tense: past}";
  CHECK_THAT(reply_to(*started_with(world, narration), given.lines), Contains(given.in_the_past));
  CHECK_THAT(reply_to(*started_with(world, narration, "es"), given.spanish_lines),
             Contains(given.in_spanish));
}

TEST_CASE("the third person, the status and undo follow a change of player") {
  const auto session = started_with(feature("change-of-player.yaml"), "narration: {person: third}");
  const Snapshot before = session->snapshot();
  CHECK_THAT(reply_to(*session, "become robot. take key"), Contains("The robot takes the key."));
  CHECK(session->status().room == "Cell");
  CHECK(session->room_id() == "cell");
  session->restore(before);
  CHECK(session->status().room == "Hall");
  CHECK_THAT(reply_to(*session, "drop pen"), StartsWith("Alice puts down the pen."));
}

TEST_CASE("a save of a player who has been edited out goes on with the first") {
  const std::string world = "uses: [players]\nplayer: {in: hall}\nrooms: {hall: , cell: }\n";
  const auto session =
      started(*small_world(world + "characters: {robot: {in: cell, traits: playable}}"));
  reply_to(*session, "become robot");
  const auto edited = small_world(world)->open();
  edited->restore(edited->decode(session->snapshot().encode()));
  CHECK_THAT(reply_to(*edited, "look"), StartsWith("Hall"));
}

TEST_CASE("a change of player draws no way on the map") {
  const auto session = started(*small_world(feature("change-of-player.yaml")));
  RoomMap map;
  MoveWatcher watcher;
  for (const char* line : {"become robot", "south"}) {
    watcher.begin(*session, line);
    watcher.follow(*session, session->send(Line{line}), map);
  }
  CHECK(map.rooms().size() == 2);
  REQUIRE(map.links().size() == 1);
  CHECK(map.links().begin()->way == "south");
}

TEST_CASE("a time of day is a number, except in the variables of the first edition") {
  const std::string world = R"(
player: {in: hall}
rooms: {hall: }
variables: {when_due: 8:30}
rules: [{instead: jump, say: "{when_due}", if: 17:05 == 1025, write: Yes.}]
)";
  CHECK_THAT(reply_to(*started(*small_world(world)), "jump"), StartsWith("8:30\nYes."));
  CHECK_THAT(reply_to(*started(*small_world(world + "edition: 2")), "jump"), StartsWith("510\n"));
}

}  // namespace
}  // namespace twinlamp::testing
