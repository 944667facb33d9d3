// What players have stored with an earlier Twinlamp opens whole. See stored/README.md.
#include <filesystem>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

void install(const fs::path& stored, const ScratchFolder& home) {
  fs::create_directory(home.path() / "data");
  fs::copy(stored, home.path() / "data/twinlamp", fs::copy_options::recursive);
  // The shelf keeps a copy of an added story, and ours is made by the build.
  const fs::path shelved = home.path() / "data/twinlamp/1-000001-5972/story";
  fs::create_directories(shelved);
  fs::copy(probe_story(), shelved);
}

void check_format(const fs::path& stored) {
  const ScratchFolder home;
  install(stored, home);
  const auto play = [&](const std::string& cartridge, std::string_view input) {
    const std::string told = run_twinlamp({cartridge}, input, home.path()).output;
    CHECK_THAT(told, Catch::StartsWith("[Resumed") && !Contains("could not"));
    return told;
  };
  for (const char* id : {"tutorial", "tutorial-z"}) {
    INFO(id);
    CHECK_THAT(play(id, "/map\n/undo\n/undo\n"), Contains("The Shingle") &&
                                                     Contains("[Undone: north (The Quay)]") &&
                                                     Contains("[Undone: east (The Shingle)]"));
    CHECK_THAT(play(id, "/restore its own\n"), Contains("[Restored \"its own\" (The Quay)]"));
    CHECK_THAT(play(id, "/restore ours\n"), Contains("[Restored \"ours\" (The Shingle)]"));
    CHECK_THAT(play(id, "restore\nits own\n"), Contains("[Restored \"its own\" (The Quay)]"));
  }
  CHECK_THAT(play(stored.parent_path() / "cliff.yaml", "/quests\n"),
             Contains("[x] Sightseer") && Contains("Deaths: 1"));
  CHECK_THAT(play("probe", "count\n"), Contains("\n3\n"));
}

TEST_CASE("the saves, cards and honours of every stored format still open") {
  int formats = 0;
  for (const auto& entry : fs::directory_iterator(source_path("tests/frontends/stored"))) {
    if (!entry.is_directory()) continue;
    INFO(entry.path());
    check_format(entry.path());
    ++formats;
  }
  CHECK(formats >= 2);
}

TEST_CASE("a cartridge's stored options still hold") {
  const ScratchFolder home;
  install(source_path("tests/frontends/stored/format-2"), home);
  CHECK(run_twinlamp({"options", "probe"}, "", home.path()).output ==
        "interpreter: 4 (Amiga)\nblorb: none\nfooter: off\n");
}

TEST_CASE("a title that the player gave still holds") {
  const ScratchFolder home;
  install(source_path("tests/frontends/stored/format-3"), home);
  CHECK_THAT(run_twinlamp({"list"}, "", home.path()).output, Contains("The Counting House"));
}

}  // namespace
}  // namespace twinlamp::testing
