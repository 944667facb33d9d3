// Stories, saves and snapshots as files: sound ones, other interpreters' and damaged ones.
#include "twinlamp/session/cartridges/story/story_files.hpp"

#include <random>
#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/status_line.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"
#include "twinlamp/zmachine/formats/quetzal.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

Script walkthrough() { return load_script(source_path("stories/tutorial-z/walkthrough.txt")); }

/// Our story some way in, and its own save of that moment.
struct SavedPlay {
  SavedPlay() : player(*load_cartridge(tutorial_story()), {.session = {.seed = 1}}) {
    player.start();
    const Script script = walkthrough();
    for (std::size_t i = 0; i < script.size() / 2; ++i) player.play(script[i]);
    save = std::get<FileWait>(player.play({"save"}).wait).contents;
    player.send(FileAnswer{true});
  }

  /// Why the story could not restore the file, or nothing if it did.
  std::string restore(const std::string& file) {
    player.play({"restore"});
    for (const Event& event : player.send(FileAnswer{true, file}).events) {
      if (const auto* refused = std::get_if<FileRefused>(&event)) return refused->reason;
    }
    return {};
  }

  ScriptPlayer player;
  std::string save;
};

TEST_CASE("a file that is no story is refused by name and cause") {
  const std::string story = read_file(tutorial_story());
  const auto [contents, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"", "empty"},
      {"Once upon a time.\n", "text file"},
      {"Glul" + story, "Glulx"},
      {"\x89PNG" + story, "not a Z-machine story"},
      {"\x09" + story.substr(1), "not a Z-machine story"},
      {story.substr(0, 30), "truncated"},
      {story.substr(0, story.size() / 2), "truncated"},
      {zmachine::write_form("IFRS", {{"ZCOD", story}}), "no index"},
      {zmachine::write_form("IFRS", {{"ZCOD", story}}).substr(0, 500), "cut short"},
      {zmachine::write_form("IFRS", {{"RIdx", std::string(4, '\0')}}), "only resources"},
  }));
  const ScratchFolder folder;
  CHECK_THROWS_WITH(load_cartridge(folder.write("odd.z5", contents)),
                    Contains("odd.z5: ") && Contains(cause));
}

TEST_CASE("a save restores whether or not it is compressed") {
  SavedPlay game;
  const Status saved = game.player.session().status();
  const zmachine::StateOfPlay state =
      read_quetzal(read_story_files(tutorial_story()).story, game.save);
  const std::string memory(state.memory.begin(), state.memory.end());
  std::vector<zmachine::Chunk> chunks = zmachine::read_form(game.save, "");
  chunks[1] = {"UMem", memory};
  chunks.push_back({"ANNO", "odd"});

  for (const std::string& file : {game.save, zmachine::write_form("IFZS", chunks)}) {
    game.player.play({"wait"});
    REQUIRE(game.player.session().status() != saved);
    CHECK(game.restore(file).empty());
    CHECK(game.player.session().status() == saved);
  }
}

TEST_CASE("a bad save is refused whole, and the game goes on") {
  SavedPlay game;
  game.player.play({"wait"});
  const std::vector<GameObject> before = game.player.session().objects();
  std::string foreign = game.save;
  foreign[foreign.find("IFhd") + 9] ^= 1;
  std::vector<zmachine::Chunk> short_stack = zmachine::read_form(game.save, "");
  short_stack.back().data.remove_suffix(1);

  CHECK_THAT(game.restore(foreign), Contains("another story"));
  CHECK_THAT(game.restore("a note"), Contains("not a saved game"));
  CHECK_THAT(game.restore(game.save.substr(0, game.save.size() - 9)), Contains("cut short"));
  CHECK_THAT(game.restore(zmachine::write_form("IFZS", short_stack)), Contains("cut short"));
  CHECK(game.player.session().objects() == before);
  CHECK(std::holds_alternative<LineWait>(game.player.wait()));
}

TEST_CASE("dfrotz reads our saves, and we read its") {
  const auto story =
      shared_path(GENERATE("stories/zork1.z3", "stories/advent.z5", "stories/advent.z6"));
  if (skipped_without(story) || skipped_without(dfrotz)) return;
  INFO(story);
  const bool zork = story.stem() == "zork1";
  // One of them opens by waiting for two keys, and the others ignore empty lines.
  const std::string fetch = zork ? "open mailbox\ntake leaflet\n" : "east\ntake keys\n";
  const std::vector<std::string> ours{build_path("twinlamp"), "run", story};
  const std::vector<std::string> theirs{dfrotz, "-m", "-q", story};

  for (const auto& [saver, restorer] : {std::pair(ours, theirs), std::pair(theirs, ours)}) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "game.qzl";
    run_program(saver, fmt::format("\n\n{}save\n{}\n", fetch, file));
    CHECK_THAT(run_program(restorer, fmt::format("\n\nrestore\n{}\ninventory\n", file)).output,
               Contains(zork ? "leaflet" : "keys"));
  }
}

TEST_CASE("a damaged snapshot, or another story's, is refused") {
  SavedPlay game;
  Session& session = game.player.session();
  std::string bytes = session.snapshot().encode();
  CHECK_THROWS_AS(session.decode(bytes.substr(0, bytes.size() - 1)), BadInput);
  CHECK_THROWS_AS(session.decode(game.save), BadInput);

  std::string other = read_file(tutorial_story());
  other[3] ^= 1;
  const ScratchFolder folder;
  const auto stranger = load_cartridge(folder.write("other.z5", other))->open();
  CHECK_THROWS_WITH(stranger->decode(bytes), Contains("another story"));
  CHECK_THROWS_WITH(stranger->restore(session.snapshot()), Contains("another cartridge"));

  bytes[bytes.size() / 2] ^= 1;
  CHECK_THROWS_WITH(session.decode(bytes), Contains("damaged"));
}

TEST_CASE("1,000 damaged copies of our story neither crash nor hang") {
  const std::string story = read_file(tutorial_story());
  const Script script{{"take all"}, {"north"}, {"undo"}};
  const ScratchFolder folder;
  std::mt19937 random(1);
  int refused = 0;
  int faulted = 0;
  for (int copy = 0; copy < 1000; ++copy) {
    std::string damaged = story;
    // The header, the tables and the code each get their share.
    const std::size_t reach =
        std::array<std::size_t, 4>{64, 4096, story.size(), story.size()}[copy % 4];
    for (std::size_t count = 1 + random() % (reach / 300 + 2); count > 0; --count) {
      damaged[random() % reach] = static_cast<char>(random());
    }
    try {
      const auto cartridge = load_cartridge(folder.write("damaged.z5", damaged));
      const std::string text =
          play_transcript(*cartridge, script, {.session = {.seed = 1}, .max_steps = 100'000});
      REQUIRE(text.find('\x1B') == std::string::npos);
      faulted += text.find("[Fault: ") != std::string::npos ? 1 : 0;
    } catch (const BadInput&) {
      ++refused;
    }
  }
  CHECK(refused > 0);
  CHECK(faulted > 0);
  CHECK(refused + faulted < 1000);
}

TEST_CASE("the usual status lines are understood") {
  CHECK(read_status_line(" Quay      Score: -5     Moves: 12 ") == Status{"Quay", -5, 12});
  CHECK(read_status_line("Quay Score: 5 Turns: 12") == Status{"Quay", 5, 12});
  CHECK(read_status_line(" Room 101     5/12") == Status{"Room 101", 5, 12});
  CHECK(read_status_line(" Quay    Time: 12:05 am") == Status{.room = "Quay", .time = {{0, 5}}});
  CHECK(read_status_line(" Quay    9:05 PM") == Status{.room = "Quay", .time = {{21, 5}}});
  CHECK(read_status_line(" Quay    3/16/2031") == Status{"Quay"});
  CHECK(read_status_line("") == Status{});
}

}  // namespace
}  // namespace twinlamp::testing
