// Where a player's files go, and which of a world's files are read.
#include <filesystem>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <sys/stat.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/frontends/playing/file_watch.hpp"
#include "twinlamp/session/files/paths.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

/// Runs in `folder` with only these variables set, and is stopped if it hangs.
Outcome run_with(const fs::path& folder, std::vector<std::string> variables,
                 const std::vector<std::string>& arguments, std::string_view input = "") {
  variables.insert(variables.begin(), {"timeout", "60", "env", "-i", "-C", folder});
  variables.push_back(build_path("twinlamp"));
  variables.insert(variables.end(), arguments.begin(), arguments.end());
  return run_program(variables, input);
}

TEST_CASE("a relative XDG folder is ignored, and every folder that is made is private") {
  const ScratchFolder current;
  const ScratchFolder home;
  current.write("config/twinlamp/settings.yaml", "no_such_setting: 1");
  const Outcome outcome =
      run_with(current.path(),
               {"HOME=" + home.path().string(), "XDG_DATA_HOME=data", "XDG_CONFIG_HOME=config"},
               {"tutorial-z"}, "/save mine\n");
  CHECK(outcome.exit_code == 0);
  CHECK_FALSE(is_there(current.path() / "data"));
  CHECK(is_folder(home.path() / ".local/share/twinlamp"));
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home.path())) {
    CAPTURE(entry.path());
    if (entry.is_directory()) CHECK(entry.status().permissions() == fs::perms::owner_all);
  }
}

TEST_CASE("without a home, only what must store something fails") {
  const ScratchFolder current;
  const std::vector<std::string> variables = GENERATE(
      std::vector<std::string>(), std::vector<std::string>{"HOME=here", "XDG_DATA_HOME=."});
  for (const char* command : {"play", "add"}) {
    const Outcome outcome = run_with(current.path(), variables, {command, probe_story()});
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains("set HOME or XDG_DATA_HOME"));
  }
  CHECK(run_with(current.path(), variables, {"run", "tutorial-z"}).exit_code == 0);
  CHECK_THAT(run_with(current.path(), variables, {"run", "unheard-of"}).errors,
             Contains("no such file"));
  CHECK(paths_in(current.path()).empty());
  CHECK(run_with(current.path(), {"XDG_DATA_HOME=" + current.path().string()}, {probe_story()})
            .exit_code == 0);
}

TEST_CASE("a world's linked folders are read once each, and watched") {
  const ScratchFolder folder;
  const fs::path world = folder.write("w/world.yaml", "player: {in: hall}").parent_path();
  folder.write("w/own/things.yaml", "things: {bell: {in: hall}}");
  folder.write("common/rooms.yaml", "rooms: {hall: {description: Shared.}}");
  folder.write("elsewhere/cup.txt", "things: {cup: {in: hall}}");
  folder.write("neighbour.yaml", "player: {in: nowhere}");
  fs::create_symlink("../elsewhere/cup.txt", world / "cup.yaml");
  for (const auto& [link, target] : {std::pair("w/rooms", "../common"),
                                     {"w/again", "../common"},
                                     {"w/alias", "own"},
                                     {"w/self", "."},
                                     {"w/up", ".."},
                                     {"common/back", "../w"},
                                     {"w/loop", "loop"}}) {
    fs::create_directory_symlink(target, folder.path() / link);
  }
  CHECK_THAT(run_twinlamp({"run", world}).output,
             Contains("Shared.") && Contains("bell") && Contains("cup"));

  frontends::FileWatch watch(world / "world.yaml");
  CHECK_FALSE(watch.take_changes());
  for (const char* file : {"common/rooms.yaml", "elsewhere/cup.txt", "w/own/things.yaml"}) {
    folder.write(file, "");
    CHECK(watch.take_changes());
  }
}

TEST_CASE("a pipe among a cartridge's files is refused or passed over, and never waited for") {
  const ScratchFolder folder;
  const auto run = [&](const std::vector<std::string>& arguments) {
    return run_with(folder.path(), {"HOME=" + folder.path().string()}, arguments);
  };
  for (const char* file : {"a/world.yaml", "b/world.yaml"}) {
    folder.write(file, "player: {in: hall}\nrooms: {hall: }");
  }
  fs::copy(probe_story(), folder.path());
  for (const char* name : {"a/more.yaml", "b/es.po", "lone.yaml", "probe.blb", "pipe.z5"}) {
    REQUIRE(mkfifo((folder.path() / name).c_str(), 0600) == 0);
  }
  using Words = std::vector<std::string>;
  for (const Words& arguments :
       {Words{"run", "a"}, Words{"run", "b", "--lang", "es"}, Words{"check", "lone.yaml"},
        Words{"add", "pipe.z5"}, Words{"add", "."}}) {
    const Outcome outcome = run(arguments);
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains("this is a pipe"));
  }
  CHECK(run({"run", "probe"}).exit_code == 0);
  CHECK(run({"run", "b"}).exit_code == 0);
}

}  // namespace
}  // namespace twinlamp::testing
