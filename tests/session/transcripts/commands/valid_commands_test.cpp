#include "twinlamp/session/transcripts/commands/valid_commands.hpp"

#include <future>

#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "support/paths.hpp"
#include "support/walkthrough_moves.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/commands/forms.hpp"
#include "twinlamp/session/transcripts/commands/trial_game.hpp"

namespace twinlamp::testing {
namespace {

struct Listed {
  explicit Listed(const std::filesystem::path& path)
      : cartridge(load_cartridge(path)), player(*cartridge, {.session = {.seed = 1}}) {
    player.start();
    play({});
  }

  void play(std::initializer_list<const char*> lines) {
    for (const char* line : lines) player.play({line});
    commands = valid.find(player.session());
    UNSCOPED_INFO(Catch::Detail::stringify(commands));
  }

  bool has(std::string_view command) const { return std::ranges::count(commands, command) == 1; }
  bool names(std::string_view word) const {
    return std::ranges::any_of(
        commands, [&](const std::string& command) { return command.find(word) != command.npos; });
  }
  std::uint64_t world() const { return valid.world_hash(player.session()); }
  bool changes_world(const char* line) {
    const Snapshot before = player.session().snapshot();
    player.play({line});
    return valid.changed_world(before, player.session());
  }

  std::shared_ptr<const Cartridge> cartridge;
  ValidCommands valid{cartridge};
  ScriptPlayer player;
  std::vector<std::string> commands;
};

constexpr std::string_view signal_box_world = R"(
id: signal-box
player: {in: box}
variables: {armed: false, drips: 0}
rules: [{on: turn, do: {set: drips += 1}}]
rooms:
  box: {name: Signal Box, description: A cramped cabin., exits: {north: yard}}
  yard: {name: Yard, description: Cinders.}
things:
  bell: {name: bell, in: box, traits: fixed, rules: [{instead: push, say: Click.}]}
  lever: {name: lever, in: box, traits: fixed, rules: [{instead: push, do: [{set: armed}, {say: Click.}]}]}
  plunger:
    {name: plunger, in: box, traits: fixed, rules: [{instead: push, do: [{move: gem to box}, {say: Click.}]}]}
  gem: {name: gem}
  trolley: {name: trolley, in: box, traits: [fixed, pushable]}
  locker: {name: locker, in: box, traits: [fixed, container, locked], key: brass_key}
  ruby: {name: ruby, in: locker}
  sovereign: {name: sovereign, in: box, traits: hidden}
  flag: {name: flag, in: box}
  oilcan: {name: oilcan, in: box}
  brass_key: {name: brass key, in: player}
  iron_key: {name: iron key, in: player}
  porter:
    kind: character
    name: porter
    in: box
    obeys: [go]
    topics: [{words: [timetable], do: [{move: gem to yard}, {say: He nods.}]}]
)";

void check_signal_box(Listed& game) {
  for (const char* command :
       {"take flag", "drop brass key", "push lever", "take all", "drop all", "push trolley north",
        "unlock locker with brass key", "ask porter about timetable", "north"}) {
    CHECK(game.has(command));
  }
  CHECK(game.names("porter, "));
  for (const char* word : {"bell", "ruby", "sovereign", "wait", "look", "get ", "with iron"}) {
    CAPTURE(word);
    CHECK(!game.names(word));
  }

  const std::uint64_t start = game.world();
  for (const char* idle : {"wait", "push bell", "examine flag", "inventory", "frobnicate"}) {
    CAPTURE(idle);
    CHECK(!game.changes_world(idle));
  }
  CHECK(game.world() == start);
  CHECK(game.changes_world("push lever"));
  game.play({});
  CHECK(!game.has("push lever"));
}

TEST_CASE("a story's valid commands are complete, and name nothing that is yet to be found") {
  Listed game(build_path("tests/session/signal_box.z5"));
  CHECK(game.has("turn wheel"));
  CHECK(game.has("pull cord"));
  CHECK(game.has("put token in chute"));
  CHECK(!game.names("clock"));  // To touch it never ends.
  check_signal_box(game);
}

TEST_CASE("valid commands name the whole of a thing, and find a password and a cord in the dark") {
  Listed game(build_path("tests/session/boathouse.z5"));
  for (const char* command : {"take cane", "push adventurer", "reply oar", "paddle north"}) {
    CAPTURE(command);
    CHECK(game.has(command));
  }
  CHECK(!game.names("cord"));
  game.play({"up"});
  CHECK(game.has("pull cord"));
  CHECK(!game.names("sail"));
}

TEST_CASE("the player is known by the name protagonist") {
  const Listed game(build_path("tests/session/boathouse.z5"));
  const auto model = models::model_of(game.player.session());
  CHECK(model->things.at(model->scene(game.player.session()).player).name == "protagonist");
}

TEST_CASE("commands with ALL are listed even when pairs of things use up the tries", "[long]") {
  std::string world = R"(
id: store
player: {in: store}
variables: {knocked: false}
rooms:
  store: {name: Store, description: Shelves.}
things:
)";
  // A thing whose rule acts on PUT IN is tried with every partner.
  const std::string rule = "rules: [{instead: put_in, do: {set: knocked}}]";
  for (char first = 'a'; first <= 'p'; ++first) {
    for (char second = 'a'; second <= 'p'; ++second)
      world += fmt::format("  z{0}{1}: {{name: z{0}{1}, in: player, {2}}}\n", first, second, rule);
  }
  const ScratchFolder folder;
  CHECK(Listed(folder.write("world.yaml", world)).has("drop all"));
}

TEST_CASE("a grammar with no slot for words is given a number to write") {
  const auto cartridge = load_cartridge(tutorial_story());
  const models::Grammar grammar{.lines = {{.parts = {{{"write"}}, {}, {{"on"}}, {}}}}};
  const auto forms = commands::command_forms(grammar, commands::Wording(*cartridge), {});
  CHECK(std::ranges::any_of(forms, [](const commands::CommandForm& form) {
    return form.pattern == "write * on *" && form.slots[0].kind == models::Slot::Kind::number;
  }));
}

TEST_CASE("a change that any verb would make is listed as EXAMINE") {
  Listed game(build_path("tests/session/noting_names.z5"));
  for (const char* command : {"examine desk", "take pen", "open bureau"}) CHECK(game.has(command));
  for (const std::string& command : game.commands) {
    CAPTURE(command);
    CHECK((command == "examine desk" || command.find("desk") == command.npos));
  }
}

TEST_CASE("a world's valid commands are complete, and name nothing that is yet to be found") {
  const ScratchFolder folder;
  Listed game(folder.write("world.yaml", signal_box_world));
  CHECK(game.has("push plunger"));
  check_signal_box(game);
}

TEST_CASE("two routes to one position share its world's hash") {
  const ScratchFolder folder;
  for (const auto& path :
       {build_path("tests/session/signal_box.z5"), folder.write("world.yaml", signal_box_world)}) {
    Listed game(path);
    const ScriptPlayer::Checkpoint start = game.player.checkpoint();
    for (const char* line : {"take flag", "drop iron key", "drop brass key"})
      game.player.play({line});
    const std::uint64_t first = game.world();
    game.player.restore(start);
    for (const char* line : {"drop brass key", "look", "drop iron key", "wait"})
      game.player.play({line});
    CHECK(game.world() != first);
    game.player.play({"take flag"});
    CHECK(game.world() == first);
  }
}

TEST_CASE("a story with a parser of its own has valid commands from its dictionary") {
  Listed game(build_path("tests/session/own_parser.z5"));
  CHECK(game.commands == std::vector<std::string>{"take rope"});
  game.play({"take rope"});
  CHECK(game.commands.empty());
}

TEST_CASE("a noun or ALL that a parser takes alone is not tried as a verb with an object") {
  const Listed game(build_path("tests/session/like_dialog.z5"));
  CHECK(game.commands == std::vector<std::string>{"take coin", "take rope", "crank winch"});
  const commands::GameKnowledge knowledge(game.cartridge);
  CHECK(std::ranges::count(knowledge.forms, "rope", &commands::CommandForm::pattern) == 1);
  CHECK(std::ranges::count(knowledge.forms, "rope *", &commands::CommandForm::pattern) == 0);
}

TEST_CASE("a trial of a command gives all of its reply, however long the turn goes on") {
  const Listed game(build_path("tests/session/like_dialog.z5"));
  const commands::GameKnowledge knowledge(game.cartridge);
  commands::TrialGame trial(knowledge);
  trial.go_to(game.player.session().snapshot());
  REQUIRE(trial.play("examine winch"));
  CHECK(trial.slices_used() > 1);
  CHECK(trial.text() == "A rope is wound on it.\n\n>");
}

TEST_CASE("in a story by Dialog, a thing is named only once some description mentions it") {
  std::string story = read_file(build_path("tests/session/like_dialog.z5"));
  story.replace(0x39, 7, "Dia1a01");
  const ScratchFolder folder;
  CHECK(Listed(folder.write("a.z5", story)).commands ==
        std::vector<std::string>{"take rope", "crank winch"});
}

TEST_CASE("threads that share ValidCommands get the same list, and leave the game as it was") {
  const Listed game(tutorial_story());
  const std::string before = game.player.session().snapshot().encode();
  const auto find = [&] {
    const auto own = game.cartridge->open();
    own->restore(own->decode(before));
    return game.valid.find(*own);
  };
  auto other = std::async(std::launch::async, find);
  CHECK(find() == game.commands);
  CHECK(other.get() == game.commands);
  CHECK(game.player.session().snapshot().encode() == before);
}

TEST_CASE("Zork I's valid commands read as a player would type them") {
  const auto story = shared_path("stories/zork1.z3");
  if (skipped_without(story)) return;
  Listed game(story);
  CHECK(game.has("open mailbox"));
  CHECK(!game.names("leaflet"));
  game.play({"north", "north", "up"});
  CHECK(game.has("take egg"));
  CHECK(game.has("down"));
  for (const char* word : {"take on", "cretin", "canary"}) CHECK(!game.names(word));
}

void check_walkthrough(const std::shared_ptr<const Cartridge>& cartridge,
                       const std::filesystem::path& script, std::uint32_t seed,
                       std::size_t stride) {
  const WalkthroughMoves moves = follow_walkthrough(cartridge, load_script(script), seed, stride);
  CAPTURE(script, moves.missed);
  CHECK(moves.changing >= 10);
  CHECK(moves.percent_found() >= 95);
}

TEST_CASE("valid commands include the next move of our own walkthroughs", "[long]") {
  check_walkthrough(load_cartridge(tutorial_story()),
                    source_path("stories/tutorial-z/walkthrough.txt"), 1, 2);
  for (const std::string name : {"stories/tutorial", "stories/lost-property"})
    check_walkthrough(load_cartridge(source_path(name)), source_path(name + "/walkthrough.txt"), 1,
                      1);
}

TEST_CASE("valid commands include the next move in Zork I, its port and Adventure", "[long]") {
  const auto zork = shared_path("stories/zork1.z3");
  if (skipped_without(zork)) return;
  const auto script = shared_path("playthroughs/zork1.commands");
  check_walkthrough(load_cartridge(zork), script, 12, 5);
  check_walkthrough(load_cartridge(source_path("stories/zork1-native"), {.story = {zork}}), script,
                    12, 9);
  check_walkthrough(load_cartridge(shared_path("stories/advent.z5")),
                    shared_path("playthroughs/advent.commands"), 5, 13);
}

}  // namespace
}  // namespace twinlamp::testing
