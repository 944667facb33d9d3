// `Play` by itself, with no frontend and no disk.
#include <array>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include <catch2/catch.hpp>

#include "memory_storage.hpp"
#include "plain_player.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

struct PlayInMemory {
  std::shared_ptr<MemoryStorage> storage = std::make_shared<MemoryStorage>();
  std::shared_ptr<const Cartridge> cartridge;
  std::optional<Play> play;

  /// Leaves any game in progress, and starts Twinlamp again.
  void start(const std::string& path = "") {
    if (!path.empty()) cartridge = load_cartridge(path);
    play.emplace(cartridge, storage, PlayOptions{});
    while (play->busy()) play->work();
  }

  /// Gives the text that the lines add to the scrollback.
  std::string type(std::string_view lines) {
    const Scrollback& scrollback = play->game().scrollback();
    const std::size_t from = scrollback.last();
    for (const std::string_view line : lines_in(lines)) {
      const bool key = play->game().waiting_for<KeyWait>() && !play->question() && line[0] != '/';
      key ? play->send(parse_input(line).as_key()) : play->enter({std::string(line)});
      while (play->busy()) play->work();
    }
    std::string text;
    for (std::size_t i = from; i <= scrollback.last(); ++i) text += scrollback[i].prose.text + '\n';
    return text;
  }
};

TEST_CASE_METHOD(PlayInMemory, "play keeps its autosave, saves and files in any storage") {
  start(probe_story());
  type("/script\ncount\n/save a\nsave\nb\n/export x.qzl\ncount\ncount");
  start();
  CHECK_THAT(type("count"), Contains("\n4\n"));
  for (const std::string way : {"/restore a", "restore\nb", "/import x.qzl"}) {
    CHECK_THAT(type(way + "\ncount"), Contains("\n2\n"));
  }
  type("/delete a\nyes");
  CHECK(storage->named.size() == 1);
  CHECK_THAT(storage->files["transcript.txt"], Contains(">count\n3\n\n>count\n4\n"));

  storage->full = true;
  CHECK(play->save_for_leaving() == "The autosave failed: the storage is full");
}

TEST_CASE_METHOD(PlayInMemory, "a save in a file is imported by its own game, and by no other") {
  start(probe_story());
  type("count\n/export story.SAVE\n/export story.qzl\ncount");
  CHECK_THAT(type("/import story.SAVE\ncount"), Contains("\n2\n"));

  const auto change_to = [&](const char* world) {
    play.reset();
    storage->autosave.clear();
    start(source_path(world));
  };
  change_to("tests/frontends/stored/cliff.yaml");
  type("/export cliff.save");
  change_to("stories/tutorial");
  type("west\n/export\nworld.save\neast");
  CHECK_THAT(type("/restore world.save"), Contains("Restored \"world.save\""));
  const Status there = play->game().session().status();
  CHECK(there.moves == 1);

  storage->files["cut.save"] = storage->files["world.save"].substr(0, 100);
  for (const std::string file : {"cliff.save", "story.SAVE", "story.qzl", "cut.save"}) {
    CHECK_THAT(type("/import " + file), Contains("\n" + file + ": ") && !Contains("Restored"));
    CHECK(play->game().session().status() == there);
  }
}

TEST_CASE_METHOD(PlayInMemory, "play keeps honours in any storage") {
  start(source_path("tests/frontends/stored/cliff.yaml"));
  type("north\ntake egg\njump");
  play.reset();
  CHECK(storage->honours.deaths == 1);
}

TEST_CASE_METHOD(PlayInMemory, "after an opening is interrupted, a restored game plays on") {
  start(test_story("slow-opening"));
  type("/save a");
  play.reset();
  storage->autosave.clear();
  play.emplace(cartridge, storage, PlayOptions{});
  play->work();
  play->interrupt();
  REQUIRE(play->over());
  CHECK_THAT(type(std::string(GENERATE("/restore a", "/restart")) + "\nx"), Contains("Done."));
  CHECK_FALSE(play->over());
}

TEST_CASE_METHOD(PlayInMemory, "a record of any play replays to the very same state") {
  constexpr std::array story_inputs{"count",  "roll",      "shuffle",     "restart", "key\n[",
                                    "key\n>", "sign\n# x", "sign\n[130]", "win",     "menu\n "};
  constexpr std::array world_inputs{"west", "east", "north", "south", "take all",
                                    "wait", "z. z", "x",     "i",     "restart\nyes"};
  constexpr std::array either{"/undo",      "/undo",      "/restart",   "/save a\nyes",
                              "save\nb\ny", "/restore a", "/restore b", "restore\na",
                              "restore\nb", "save",       "quit\nyes",  "/record\n/record"};
  const bool is_story = GENERATE(true, false);
  start(is_story ? test_story("endings") : source_path("stories/tutorial").string());
  std::mt19937 random(GENERATE(1, 2, 3));
  const std::size_t begins_at = random() % 4;
  std::string played;
  for (std::size_t step = 0; step < 60; ++step) {
    if (step == begins_at) type("/record");
    const std::string input = random() % 2 == 0
                                  ? (is_story ? story_inputs : world_inputs).at(random() % 10)
                                  : either.at(random() % either.size());
    played += input + " | ";
    type(input);
    if (input.starts_with("quit") || play->question() || random() % 10 == 0) start();
    if (step < begins_at || step % 10 != 9) continue;

    INFO(played);
    const Script script = parse_script(storage->files["commands.txt"]);
    ScriptPlayer replay(*cartridge, options_for(script, {}));
    for (const ScriptLine& line : script) replay.play(line);
    const Session& game = play->game().session();
    REQUIRE(replay.session().status() == game.status());
    REQUIRE(replay.session().objects() == game.objects());
    REQUIRE(replay.wait() == game.wait());
    REQUIRE(replay.session().dice().state().bits == play->game().dice().bits);
  }
}

}  // namespace
}  // namespace twinlamp::testing
