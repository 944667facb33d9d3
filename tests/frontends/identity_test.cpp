// Which saves a cartridge gets, after it has been copied, moved, edited or rebuilt.
#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "support/editing.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

const std::string an_ifid = "ifid: 5D2A6C1E-0000-4000-8000-000000000001\n";

/// A world whose first room leads north to its second.
std::string world_of(std::string_view first, std::string_view second) {
  return fmt::format(
      "player: {{in: {0}}}\nrooms:\n"
      "  {0}: {{description: A bare {0}., exits: {{north: {1}}}}}\n"
      "  {1}: {{description: A quiet {1}., exits: {{south: {0}}}}}\n",
      first, second);
}

struct Collector {
  ScratchFolder home;

  fs::path at(std::string_view name) const { return home.path() / name; }
  fs::path shelf() const { return at("data/twinlamp"); }

  std::string run(std::vector<std::string> arguments, std::string_view input = "") const {
    const Outcome outcome = run_twinlamp(std::move(arguments), input, home.path());
    CAPTURE(outcome.errors);
    CHECK(outcome.exit_code == 0);
    CHECK_THAT(outcome.output, !Contains("could not"));
    return outcome.output;
  }
  std::string play(std::string_view name, std::string_view input) const {
    return run({"play", at(name)}, input);
  }
  /// The room in which the cartridge's game resumes, or "" if it starts afresh.
  std::string resumes_in(std::string_view name) const {
    const std::string told = play(name, "/status\n");
    if (!told.starts_with("[Resumed")) return "";
    const std::size_t end = told.rfind(". Score");
    const std::size_t start = told.rfind('[', end) + 1;
    return told.substr(start, end - start);
  }
  /// Those of the added cartridges that are listed, in order.
  std::vector<std::string> ids() const {
    std::vector<std::string> found;
    for (const fs::path& folder : paths_in(shelf())) {
      if (!is_there(folder / "cartridge.json")) continue;
      const auto card = nlohmann::json::parse(read_file(folder / "cartridge.json"));
      if (!card["removed"] && !card.value("bundled", false)) found.push_back(card["id"]);
    }
    std::ranges::sort(found);
    return found;
  }

  /// Compiles a story that prints its opening, and answers each line with `reply` and a count.
  void build(std::string_view name, std::string_view reply,
             std::string_view opening = "Hello.") const {
    const fs::path source = home.write("story.inf", fmt::format(R"(
Serial "270101";
Array line -> 80;
Global count;
[Main done;
  print "{}^";
  for (::) {{
    print ">"; line->0 = 70; line->1 = 0; @aread line 0 -> done;
    if (line->2 == 115) {{ @save -> done; continue; }}
    if (line->2 == 114) {{ @restore -> done; continue; }}
    print "{} ", ++count, "^";
  }}
];)",
                                                                opening, reply));
    fs::create_directories(at(name).parent_path());
    REQUIRE(run_program({"inform6", "-v5", "-~S", source, at(name)}).exit_code == 0);
  }
};

using Ids = std::vector<std::string>;

TEST_CASE_METHOD(Collector, "two different worlds have two games, whatever they call themselves") {
  const std::string heading = GENERATE(as<std::string>(), "", "id: my-world\ntitle: Mine\n",
                                       "id: my-world\ntitle: Mine\n" + an_ifid);
  CAPTURE(heading);
  home.write("a/my-world/world.yaml", heading + world_of("hall", "garden"));
  home.write("b/my-world/world.yaml", heading + world_of("cave", "pit"));
  play("a/my-world", "north\n/save mine\n");
  CHECK_THAT(play("b/my-world", "/saves\nnorth\n"), !Contains("Resumed") && Contains("no saves"));
  CHECK(resumes_in("a/my-world") == "Garden");
  CHECK(ids() == Ids{"my-world", "my-world-2"});

  fs::rename(at("a"), at("swapping"));
  fs::rename(at("b"), at("a"));
  fs::rename(at("swapping"), at("b"));
  CHECK(resumes_in("a/my-world") == "Pit");
  CHECK(resumes_in("b/my-world") == "Garden");
  CHECK(ids().size() == 2);
}

TEST_CASE_METHOD(Collector, "a world does not inherit the game of a different one that has gone") {
  const std::string heading = GENERATE(as<std::string>(), "", "id: my-world\n");
  const std::string_view place = GENERATE("a/my-world", "b/my-world");
  home.write("a/my-world/world.yaml", heading + world_of("hall", "garden"));
  play("a/my-world", "north\n");
  fs::rename(at("a/my-world"), at("put-away"));
  home.write(std::string(place) + "/world.yaml", heading + world_of("cave", "pit"));
  CHECK(resumes_in(place).empty());
  CHECK(resumes_in("put-away") == "Garden");
}

TEST_CASE_METHOD(Collector, "a world keeps its game when it is moved, renamed and edited") {
  const std::string heading = GENERATE(as<std::string>(), "", "id: first\ntitle: First\n", an_ifid);
  CAPTURE(heading);
  const std::string rooms = world_of("hall", "garden");
  home.write("first/world.yaml", heading + rooms);
  play("first", "north\nsave\nits own\n");
  fs::rename(at("first"), at("second"));
  home.write("second/things.yaml", "things: {spade: {in: garden}}");
  CHECK(resumes_in("second/world.yaml") == "Garden");

  const std::string ifid = heading == an_ifid ? an_ifid : replaced(an_ifid, "0001", "0002");
  home.write("second/world.yaml", "id: third\ntitle: Third\n" + ifid + rooms);
  CHECK_THAT(play("second", "south\nrestore\nits own\n"),
             Contains("Resumed") && Contains("[Restored \"its own\" (Garden)]"));
  CHECK(ids() == Ids{"first"});
}

TEST_CASE_METHOD(Collector, "each new world has its own IFID, and a copy of one has its own game") {
  run({"new", at("a/w")});
  play("a/w", "take key\nlook under mat\n/save mine\n");
  fs::copy(at("a"), at("copy"), fs::copy_options::recursive);
  CHECK_THAT(play("copy/w", "/saves\n/delete mine\ny\n"),
             Contains("Resumed") && Contains("Deleted"));
  CHECK_THAT(play("a/w", "/saves\n"), Contains("mine"));

  fs::remove_all(at("a"));
  run({"new", at("a/w")});
  CHECK(resumes_in("a/w").empty());
}

TEST_CASE_METHOD(Collector, "a copied IFID does not make another game the same one") {
  home.write("a.yaml", "id: mine\ntitle: One\n" + an_ifid + world_of("hall", "garden"));
  play("a.yaml", "north\n");
  home.write("b.yaml", "id: mine\ntitle: Two\n" + an_ifid + world_of("cave", "pit"));
  fs::remove(at("a.yaml"));
  CHECK(resumes_in("b.yaml").empty());
}

TEST_CASE_METHOD(Collector, "two worlds are not alike for using one library") {
  std::string library = "things:\n";
  for (int i = 0; i < 50; ++i) library += fmt::format("  prop{0}: {{description: Prop {0}.}}\n", i);
  home.write("props.yaml", library);
  home.write("a.yaml", "uses: ./props.yaml\n" + world_of("hall", "garden"));
  play("a.yaml", "north\n");
  home.write("a.yaml", "uses: ./props.yaml\n" + world_of("cave", "pit"));
  CHECK(resumes_in("a.yaml").empty());
}

TEST_CASE_METHOD(Collector, "a path that is not UTF-8 is remembered") {
  home.write("caf\xE9/w.yaml", world_of("hall", "garden"));
  run({"add", at("caf\xE9/w.yaml")});
  CHECK_THAT(run({"run", "w"}), Contains("A bare hall."));
}

TEST_CASE_METHOD(Collector, "a rebuilt story takes its old entry, even with the same checksum") {
  build("game.z5", "abcdef");
  run({"add", at("game.z5")});
  const std::string header = read_file(at("game.z5")).substr(0, 64);
  build("game.z5", "cbadef");
  std::string rebuilt = read_file(at("game.z5"));
  home.write("game.z5", rebuilt.replace(0x1C, 2, header.substr(0x1C, 2)));
  CHECK(run({"add", at("game.z5")}) == "game: game (Z-machine v5)\n");
  CHECK_THAT(run({"run", "game"}, "x\n"), Contains("cbadef 1"));
  CHECK(ids() == Ids{"game"});
}

TEST_CASE_METHOD(Collector, "a game and its saves keep the build that they began with") {
  build("game.z5", "first");
  CHECK_THAT(play("game.z5", "x\n/save ours\nsave\nits own\n"), !Contains("build"));
  build("game.z5", "second");
  CHECK_THAT(play("game.z5", "x\n"), Contains("/restart starts the newer") && Contains("first 2"));
  build("game.z5", "third");
  CHECK_THAT(play("game.z5", "x\n/restart\nx\n"), Contains("first 3") && Contains("third 1"));
  CHECK(ids() == Ids{"game"});

  fs::remove(at("game.z5"));
  CHECK_THAT(run({"game"}, "/undo\n/undo\nx\n/restart\n"),
             !Contains("newer") && Contains("first 4"));
  CHECK_THAT(run({"game"}, "/restore ours\nx\n/undo\n/undo\nx\n"),
             Contains("first 2") && Catch::EndsWith("third 1\n>\n"));
  CHECK_THAT(run({"game"}, "restore\nits own\nx\n"), Contains("first 2"));
}

TEST_CASE_METHOD(Collector, "a different story is no rebuild, though it has the same name") {
  build("a/game.z5", "first", "The Cave^By Ann^It is dark.");
  play("a/game.z5", "x\n");
  build("b/game.z5", "second", "The Cave^By Ann^It is dark.");
  CHECK_THAT(play("b/game.z5", "x\n"), Contains("second 1"));
  build("a/game.z5", "third", "The Tower^By Bob^It is high.");
  CHECK_THAT(play("a/game.z5", "x\n"), Contains("third 1"));
  CHECK_THAT(run({"game"}, "x\n"), Contains("first 2"));
}

TEST_CASE_METHOD(Collector, "a game of a bundled story keeps its build through an upgrade") {
  fs::create_directory(at("bin"));
  fs::copy(build_path("twinlamp"), at("bin"));
  const auto play_bundled = [&](std::string_view input) {
    return run_program({at("bin/twinlamp"), "demo"}, input, home.path()).output;
  };
  build("bin/cartridges/demo.z5", "first");
  play_bundled("x\n");
  build("bin/cartridges/demo.z5", "second");
  CHECK_THAT(play_bundled("x\n/restart\nx\n"),
             Contains("newer build") && Contains("first 2") && Contains("second 1"));
  CHECK(ids().empty());
}

/// Has the shelf that stored-worlds/README.md describes.
struct EarlyCollector : Collector {
  EarlyCollector() {
    const fs::path stored = source_path("tests/frontends/stored-worlds");
    fs::create_directory(at("data"));
    fs::copy(stored / "format-1", shelf(), fs::copy_options::recursive);
    fs::copy(stored / "worlds", home.path(), fs::copy_options::recursive);
    fs::copy(source_path("stories/tutorial"), at("my-tutorial"));
    for (const fs::path& folder : paths_in(shelf())) {
      const fs::path card = folder / "cartridge.json";
      if (!is_there(card)) continue;
      replace_file(card,
                   replaced(read_file(card), "/tmp/worlds", fs::canonical(home.path()).string()));
    }
  }
};

TEST_CASE_METHOD(EarlyCollector,
                 "worlds on a shelf of version 1 keep their games, and no other's") {
  CHECK(resumes_in("a/my-world").empty());
  CHECK(resumes_in("b/my-world") == "Tower");
  CHECK_THAT(play("watched", "/restore mine\n"), Contains("[Restored \"mine\" (Dune)]"));
  CHECK(resumes_in("my-tutorial") == "The Shingle");
  CHECK_THAT(run({"tutorial"}, "/restore mine\neast\n"), Contains("[Restored"));
  CHECK(resumes_in("my-tutorial") == "The Shingle");
  CHECK((fs::status(shelf()).permissions() & fs::perms::others_all) == fs::perms::none);
}

TEST_CASE_METHOD(EarlyCollector,
                 "a world of version 1 is known again after it moves or gains an IFID") {
  fs::rename(at("nameless"), at("renamed"));
  home.write("another/world.yaml", world_of("cave", "pit"));
  CHECK(resumes_in("another").empty());
  CHECK(resumes_in("renamed") == "Tunnel");

  home.write("b/my-world/ifid.yaml", an_ifid);
  CHECK(resumes_in("b/my-world") == "Tower");
}

TEST_CASE_METHOD(EarlyCollector, "a migration that was cut off loses nothing, and is done again") {
  // Each of these is what a kill leaves between two of the steps.
  home.write("data/twinlamp/nameless/cartridge.json.123.tmp", "{\"vers");
  run({"tutorial"});
  const std::vector<fs::path> folders = paths_in(shelf());
  const fs::path copy = *std::ranges::find_if(folders, [](const fs::path& path) {
    return path.filename().string().starts_with("tutorial~");
  });
  fs::remove(copy / "cartridge.json");
  if (GENERATE(false, true)) {
    fs::remove_all(copy / "saves");
    fs::rename(copy, shelf() / ("." + copy.filename().string()));
  }
  CHECK_THAT(run({"tutorial"}, "/restore mine\n"), Contains("Resumed") && Contains("[Restored"));
  CHECK(paths_in(shelf()) == folders);
  CHECK(resumes_in("nameless") == "Tunnel");
}

TEST_CASE_METHOD(Collector, "a story on a shelf of version 1 takes a rebuild, and keeps its game") {
  const fs::path folder = shelf() / "1-000001-5972";
  fs::create_directories(folder / "story");
  fs::copy(source_path("tests/frontends/stored/format-1/1-000001-5972"), folder);
  fs::copy(probe_story(), folder / "story");
  build("other/probe.z5", "another");
  CHECK_THAT(play("other/probe.z5", "x\n"), Contains("another 1"));

  std::string rebuilt = read_file(probe_story());
  rebuilt[0x12] = '9';  // The serial number.
  home.write("probe.z5", rebuilt);
  CHECK_THAT(play("probe.z5", "count\n"), Contains("newer build") && Contains("\n3\n"));
  CHECK(ids() == Ids{"probe", "probe-z5"});
}

}  // namespace
}  // namespace twinlamp::testing
