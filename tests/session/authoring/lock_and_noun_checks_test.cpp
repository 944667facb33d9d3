// What `check` says of circular locks, and of nouns in the prose that name nothing.
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"

namespace twinlamp::testing {
namespace {

// The messages about locks, for a hall with a door to a vault.
std::string circular_locks(std::string_view things, std::string_view rest = "") {
  const ScratchFolder folder;
  const auto path = folder.write("locks.yaml", fmt::format(R"(
player: {{in: hall}}
rooms:
  hall: {{exits: {{north: {{to: vault, door: door}}}}}}
  vault: {{exits: {{south: {{to: hall, door: door}}}}}}
things:
  door: {{traits: [door, locked], key: door_key}}
  box: {{in: hall, traits: [container, locked, transparent], key: box_key}}
  {}
{}
)",
                                                           things, rest));
  std::string found;
  for (const Finding& finding : check_world(path)) {
    if (finding.message.find("can't be unlocked") != std::string::npos)
      found += finding.message + "\n";
  }
  return found;
}

constexpr std::string_view crossed_keys = "door_key: {in: box}\n  box_key: {in: vault}";

TEST_CASE("check finds a key that only its own lock gives up") {
  CHECK(circular_locks("door_key: {in: box}\n  box_key: {in: box}") ==
        "\"box\" can't be unlocked: its key, \"box_key\", can be got only by opening \"box\"\n");
  CHECK_THAT(circular_locks("door_key: {in: vault}\n  box_key: {in: hall}"),
             Catch::StartsWith("\"door\""));
  CHECK_THAT(circular_locks(crossed_keys, "rules: [{after: take, when: box_key in player, win: }]"),
             Catch::Contains("\"door\" can't") && Catch::Contains("\"box\" can't"));
  CHECK(circular_locks("door_key: {in: box}\n  box_key: {in: hall}").empty());
}

TEST_CASE("check calls no lock circular that a rule could get round") {
  const std::string rest =
      GENERATE("rules: [{instead: break, noun: box, set: box.open}]",
               "rules: [{instead: break, set: not noun.locked}]",
               "rules: [{instead: jump, teleport: vault}]",
               "rules: [{instead: jump, move: box_key to here}]",
               "rules: [{instead: pull, move: noun to player}]",
               "rules: [{instead: enter, move: player to noun}]",
               "rules: [{instead: jump, for: it in box, move: it to here}]",
               "rules: [{instead: jump, teleport: box_key.parent}]",
               "scripts: {f(): door.locked = false}\nrules: [{instead: jump, f: }]",
               "procedures: {check_key(): {return: }}", "actions: {open: {validate: []}}",
               "characters: {maid: {in: vault, rules: [{on: turn, set: not door.locked}]}}",
               "regions: {house: {shares: [box_key]}}");
  CAPTURE(rest);
  CHECK(circular_locks(crossed_keys, rest).empty());
}

TEST_CASE("check lists the nouns of a room's prose that name nothing, and counts none as a fault") {
  const ScratchFolder folder;
  const auto path = folder.write("nouns.yaml", R"(
player: {in: beach}
rooms:
  beach:
    description: Grey pebbles run down to the sea. An iron post stands by the hut, to the north.
    exits: {north: hut}
  hut: {description: It is very dark., exits: {south: beach}}
things:
  post: {in: beach, presence: A rope hangs from the post.}
)");
  const std::vector<Finding> notes = unnamed_nouns(path);
  REQUIRE(notes.size() == 1);
  CHECK(notes[0].message == "in \"beach\", nothing answers to pebbles, sea, rope");
  CHECK(check_world(path).empty());
}

TEST_CASE("every noun of the tutorial's rooms names something") {
  CHECK(unnamed_nouns(source_path("stories/tutorial")).empty());
}

}  // namespace
}  // namespace twinlamp::testing
