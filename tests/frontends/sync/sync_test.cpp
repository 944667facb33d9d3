// Logging in, syncing and playing on two machines, through the real program and real servers.
#include <filesystem>
#include <fstream>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "frontends/plain_player.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/saves/save_folder.hpp"
#include "twinlamp/session/player/sync/exchange.hpp"
#include "webdav_server.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

std::string cliff() { return source_path("tests/frontends/stored/cliff.yaml"); }

struct Machine : PlainPlayer {
  explicit Machine(WebDavServer& its_server) : server(its_server) {}
  ~Machine() { server.await_background_syncs(); }

  fs::path root() const { return home.path() / "data/twinlamp"; }

  Outcome log_in(const std::string& url, std::string_view password = WebDavServer::password) const {
    return run({"login", url, "--user", std::string(WebDavServer::user)},
               std::string(password) + '\n');
  }
  void log_in() const { REQUIRE(log_in(server.url()).errors == ""); }

  std::string sync() const {
    const Outcome outcome = run({"sync"});
    CHECK(outcome.errors == "");
    CHECK(outcome.exit_code == 0);
    return outcome.output;
  }

  /// Syncs only as play does.
  std::string play_online(std::string_view input, const std::string& cartridge = cliff()) const {
    std::string told = play(input, cartridge);
    server.await_background_syncs();
    return told;
  }
  std::string play_offline(std::string_view input, const std::string& cartridge = cliff()) const {
    server.cut_after(0);
    std::string told = play_online(input, cartridge);
    server.cut_after(-1);
    return told;
  }

  WebDavServer& server;
};

struct TwoMachines {
  explicit TwoMachines(ServerKind kind = ServerKind::nginx) : server(kind) {
    desk.log_in();
    laptop.log_in();
  }

  void sync_both() const {
    for (const Machine* machine : {&desk, &laptop, &desk}) machine->sync();
  }

  WebDavServer server;
  Machine desk{server};
  Machine laptop{server};
};

TEST_CASE("a game, its saves, achievements and deaths follow the player, with no sync typed") {
  TwoMachines both(GENERATE(ServerKind::rclone, ServerKind::nginx));
  auto& [server, desk, laptop] = both;
  desk.play_online("north\n/save ../Top é%41\njump\n/undo\n");
  laptop.play_online("");
  CHECK_THAT(laptop.play_online("/status\n/saves\n/quests\nsouth\n"),
             Contains("goes on from where it was left on") && Contains("[Edge. ") &&
                 Contains("../Top é%41") && Contains("yes") && Contains("[x] Sightseer") &&
                 Contains("Deaths: 1"));
  desk.sync();
  CHECK_THAT(desk.play_online("/status\n/quests\n"),
             Contains("[Path. ") && Contains("Deaths: 1") && !Contains("also played"));
  CHECK(desk.sync() == "There was nothing to send or receive.\n");
}

TEST_CASE("a wrong password is refused, and the right one is kept private and never shown") {
  WebDavServer server(GENERATE(ServerKind::rclone, ServerKind::nginx));
  const Machine desk(server);
  const fs::path file = desk.root() / ".sync/account.json";
  const Outcome wrong = desk.log_in(server.url(), "hunter2");
  CHECK(wrong.exit_code == 2);
  CHECK_THAT(wrong.errors,
             Contains("refused the name ada or its password") && !Contains("hunter2"));
  CHECK(!is_there(file));
  CHECK_THAT(desk.run({"sync"}).errors, Contains("not logged in"));

  Terminal terminal({{"login", server.url(), "--user", "ada"}, desk.home.path()});
  terminal.await("Password for ada:");
  terminal.enter(WebDavServer::password);
  CHECK(terminal.finish() == 0);
  CHECK(terminal.is_restored());
  CHECK_THAT(terminal.output(), Contains("Logged in") && !Contains("s3cret"));
  CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));

  // The password is changed on the server.
  Account account = read_account(desk.root());
  account.password = "stale";
  store_account(desk.root(), account);
  CHECK_THAT(desk.play_online("/save a\n"), Contains("Saved as"));
  CHECK_THAT(desk.run({"sync"}).errors, Contains("refused the name") && !Contains("stale"));

  CHECK(desk.run({"logout"}).exit_code == 0);
  CHECK(!is_there(file));
  server.take_request_count();
  CHECK_THAT(desk.play_online("/saves\n"), Contains("Path") && !Contains("Server"));
  CHECK(server.take_request_count() == 0);
}

TEST_CASE("the password follows a redirect within its server, and never to another") {
  WebDavServer other(ServerKind::nginx);
  WebDavServer server(ServerKind::nginx, other.origin());
  const Machine desk(server);
  CHECK_THAT(desk.log_in(server.origin() + "/elsewhere").errors,
             Contains("redirects to " + other.origin()));
  CHECK_THAT(desk.log_in(server.origin() + "/moved").output, Contains("/My%20S%C3%A4v%C3%A9s/"));
  Account account = read_account(desk.root());
  account.url = server.origin() + "/elsewhere/";
  store_account(desk.root(), account);
  CHECK(desk.run({"sync"}).exit_code == 2);
  CHECK(other.take_request_count() == 0);
}

TEST_CASE("an address is made whole, and plain HTTP is for this machine alone") {
  CHECK(folder_address(" Cloud.Example/dav/a b%20c ") == "https://cloud.example/dav/a%20b%20c/");
  CHECK(folder_address("HTTP://localhost:80") == "http://localhost/");
  CHECK(folder_address("http://[::1]:8/a/") == "http://[::1]:8/a/");
  for (const char* host : {"cloud.example", "127.0.0.1.example", "localhost.example"}) {
    CHECK_THROWS_WITH(folder_address(std::string("http://") + host), Contains("plain HTTP"));
  }
  CHECK_THROWS_WITH(folder_address("http://localhost:pw@cloud.example/"), Contains("--user"));
  CHECK_THROWS_WITH(folder_address("https://cloud.example/apps/files?dir=/"),
                    Contains("remote.php"));
  CHECK_THROWS_AS(folder_address("ftp://cloud.example/"), BadInput);
}

TEST_CASE("a listing is read whatever its prefixes, and only an upload's own name is believed") {
  const std::vector<ListedFile> files = read_listing(R"(<?xml version="1.0"?>
    <d:multistatus xmlns:d="DAV:" xmlns:oc="http://owncloud.org/ns">
     <d:response><d:href>/remote.php/dav/files/a%40b/My%20Saves/twinlamp-saves/</d:href></d:response>
     <d:response><d:href>/remote.php/dav/files/a%40b/My%20Saves/twinlamp-saves/a%2db</d:href>
      <d:propstat><d:prop><d:getcontentlength/></d:prop></d:propstat>
      <d:propstat><d:prop><lp1:getcontentlength xmlns:lp1="DAV:"> 12 </lp1:getcontentlength></d:prop>
      </d:propstat></d:response>
     <response xmlns="DAV:"><href>https://cloud.example/..%2F..%2fx%</href></response>
    </d:multistatus>)");
  REQUIRE(files.size() == 2);
  CHECK((files[0].name == "a-b" && files[0].size == 12));
  CHECK((files[1].name == "../../x%" && !files[1].size));
  CHECK_THROWS_AS(read_listing("<html>Log in to this network</html>"), BadInput);
  CHECK_THROWS_AS(read_listing("<multistatus><response>"), BadInput);

  const std::string id = std::string(16, 'a') + "-save-" + std::string(32, 'b') + "-12";
  CHECK(id_of_upload(id + "-000000000000000c.gz").value().text() == id);
  for (const char* end : {"-c.gz", "/../-000000000000000c.gz", "-000000000000000c.gz/..", ""}) {
    CHECK(!id_of_upload(id + end));
  }
}

TEST_CASE("a full server and a cut connection lose nothing, and leave nothing behind", "[long]") {
  TwoMachines both(GENERATE(ServerKind::rclone, ServerKind::nginx));
  auto& [server, desk, laptop] = both;
  desk.play_online("/save one\n");
  desk.play_offline("north\n/save one\ny\n");
  const std::vector<fs::path> before = server.files();

  server.set_full(true);
  const Outcome full = desk.run({"sync"});
  CHECK(full.exit_code == 2);
  CHECK_THAT(full.errors, Contains("full"));
  CHECK(server.files() == before);
  server.set_full(false);

  // The listing takes some 400 bytes, and the heading of the first upload some 350.
  server.cut_after(900);
  server.take_request_count();
  CHECK_THAT(desk.run({"sync"}).errors, Contains("kept here until the next sync"));
  CHECK(server.take_request_count() >= 2);
  server.cut_after(-1);
  laptop.sync();
  CHECK_THAT(laptop.play_offline("/saves\n"), Contains("one   Path"));

  both.sync_both();
  CHECK_THAT(laptop.play_online("/saves\n"), Contains("one   Edge"));
  CHECK(server.files("-save-").size() == 1);
}

TEST_CASE_METHOD(TwoMachines, "a damaged download is not used, and is sent again") {
  desk.play_online("/save one\n");
  std::fstream(server.files("-save-").at(0)).seekp(200) << "damage";
  replace_file(server.folder() / "notes.txt", "mine");
  CHECK_THAT(laptop.run({"sync"}).errors, Contains("was not used: it is damaged"));
  CHECK_THAT(laptop.play_offline("/saves\n"), Contains("no saves yet"));
  sync_both();
  CHECK_THAT(laptop.play_offline("/restore one\n"), Contains("Restored"));
  CHECK(server.files("-save-").size() == 1);
  CHECK(read_file(server.folder() / "notes.txt") == "mine");
}

TEST_CASE_METHOD(TwoMachines, "two games are both kept, and the player chooses") {
  desk.play_offline("north\njump\n/undo\ntake egg\n/save mine\n");
  laptop.play_offline("north\njump\n/undo\nsouth\nwait\n/save mine\n");
  desk.sync();
  CHECK_THAT(laptop.sync(),
             Contains("also played on") && Contains("Two saves were called \"mine\""));
  CHECK_THAT(desk.sync(), Contains("Two saves were called \"mine\""));
  {
    Terminal terminal({{cliff()}, laptop.home.path()});
    terminal.await("Which game goes on?");
    terminal.type(sent::down);
    terminal.enter("");
    terminal.await("Restored \"On ");
    terminal.enter("/quit");
    CHECK(terminal.finish() == 0);
  }
  server.await_background_syncs();
  sync_both();
  for (const Machine* machine : {&desk, &laptop}) {
    CHECK_THAT(machine->play_offline("/status\n/saves\n/quests\n"),
               Contains("[Edge. ") && Contains(", 2 moves") && Contains(", 3 moves") &&
                   Contains("mine (") && Contains("Deaths: 2") && Contains("[x] Nest robber"));
  }
  CHECK_THAT(desk.sync() + laptop.sync(), !Contains("also played"));
}

TEST_CASE_METHOD(TwoMachines,
                 "a game that is only looked at is no rival, and its time counts once") {
  desk.play_online("west\nwait\n", "tutorial-z");
  laptop.sync();
  laptop.play_offline("/status\nquit\ny\n", "tutorial-z");
  desk.play_online("east\n", "tutorial-z");
  CHECK_THAT(laptop.sync(), Contains("goes on from") && !Contains("also played"));
  sync_both();
  const auto progress = [](const Machine& machine) {
    const Progress found = autosaved_progress(machine.root() / "1-990001-112a").value();
    return std::pair(found.moves, found.play_ms);
  };
  CHECK(progress(laptop) == progress(desk));

  Terminal terminal({{"tutorial-z"}, laptop.home.path()});
  terminal.enter("/status");
  terminal.await("Play time");
  terminal.enter("/quit");
  CHECK(terminal.finish() == 0);
  CHECK(progress(laptop) == progress(desk));
}

TEST_CASE_METHOD(TwoMachines, "a deletion travels, but spares a save that it had not seen") {
  desk.play_online("/save seen\n/save changed\n/save lost\n");
  laptop.play_online("");
  laptop.play_offline("north\n/save changed\ny\n");
  desk.play_online("/delete seen\ny\n/delete changed\ny\n");
  fs::remove(desk.root() / "cliff/saves/lost.save");
  sync_both();
  for (const Machine* machine : {&desk, &laptop}) {
    const SaveFolder folder(machine->root() / "cliff", "");
    CHECK(!folder.has_save("seen"));
    CHECK(folder.has_save("lost"));
    CHECK(folder.read_save("changed").summary.progress.room == "Edge");
  }
}

TEST_CASE_METHOD(TwoMachines,
                 "play never waits for the server, and takes up a game that comes late") {
  desk.play_online("north\n/save top\n");
  server.hold(true);
  CHECK_THAT(laptop.play("/status\n", cliff()), Contains("[Path. "));
  Terminal terminal({{cliff()}, laptop.home.path()});
  terminal.await("The cliff is north.");
  terminal.type("take e");
  terminal.await("take e");
  server.hold(false);
  terminal.await("goes on from where it was left");
  terminal.enter("gg");
  terminal.await("You take the gull egg.");
  CHECK_THAT(laptop.sync(), Contains("being played"));

  server.hold(true);
  terminal.enter("/save egg");
  terminal.await("Saved as");
  terminal.type(sent::f2);
  terminal.await("Syncing…");
  const auto row_of = [&](const char* save) { return terminal.row(terminal.find(save).row); };
  CHECK_THAT(row_of("1  egg"), Contains(" no "));
  CHECK_THAT(row_of("2  top"), Contains(" yes "));
  server.hold(false);
  terminal.await(
      [&] {
        return terminal.shows("1  egg") && row_of("1  egg").find(" yes ") != std::string::npos;
      },
      "the upload");
  terminal.hang_up();
  terminal.finish();
  server.await_background_syncs();
  CHECK_THAT(desk.sync(), !Contains("also played"));
  CHECK_THAT(desk.play_offline("i\n/find you take\n"),
             Contains("a gull egg") && Contains("You take the gull egg."));
}

TEST_CASE_METHOD(TwoMachines, "saves wait for their story, and its transcript stays behind") {
  const fs::path transcript = desk.home.path() / "transcript.txt";
  desk.play_online("/script " + transcript.string() + "\ncount\ncount\n", probe_story());
  const std::string written = read_file(transcript);
  CHECK_THAT(laptop.sync(), Contains("wait until you add the story"));
  CHECK_THAT(laptop.play_offline("count\n", probe_story()), Contains("\n3\n"));
  CHECK(read_file(transcript) == written);
  CHECK(server.files().size() == 1);
}

TEST_CASE_METHOD(TwoMachines,
                 "a game on a build that a machine lacks leaves that machine's game be") {
  const fs::path story = desk.home.write("probe.z5", read_file(probe_story()));
  desk.play_online("count\n/save a\n", story);
  laptop.play_online("", probe_story());
  std::string rebuilt = read_file(story);
  rebuilt[3] = 9;  // The release number.
  replace_file(story, rebuilt);
  desk.play_online("/restart\ncount\ncount\ncount\n/save a\ny\n", story);
  CHECK_THAT(laptop.sync(), Contains("in the build that made them"));
  CHECK_THAT(laptop.play_online("count\n/restore a\n", probe_story()),
             Contains("\n2\n") && Contains("Restored") && !Contains("could not"));
  desk.sync();
  CHECK_THAT(desk.play_offline("count\n", story), Contains("also played") && Contains("\n4\n"));
}

TEST_CASE_METHOD(TwoMachines, "saves of every stored format sync before they are opened",
                 "[long]") {
  const std::string format = GENERATE("format-1", "format-3");
  fs::copy(source_path("tests/frontends/stored") / format, desk.root(),
           fs::copy_options::recursive);
  fs::create_directories(desk.root() / "1-000001-5972/story");
  fs::copy(probe_story(), desk.root() / "1-000001-5972/story");
  desk.sync();
  laptop.sync();
  for (const char* id : {"tutorial", "tutorial-z"}) {
    CHECK_THAT(laptop.play_offline("/undo\n/restore its own\n", id),
               Contains("[Undone: north (The Quay)]") && Contains("[Restored \"its own\""));
  }
  CHECK_THAT(laptop.play_offline("count\n", probe_story()), Contains("\n3\n"));
}

TEST_CASE_METHOD(TwoMachines, "old autosaves are pruned, and another server is given everything",
                 "[long]") {
  for (int sitting = 0; sitting < 6; ++sitting) desk.play_online("wait\n");
  CHECK(server.files().size() == 1 + VersionSet::old_autosaves);
  CHECK(paths_in(desk.root() / ".sync/versions").size() == 1 + VersionSet::old_autosaves);
  const WebDavServer other(ServerKind::nginx);
  CHECK(desk.log_in(other.url()).exit_code == 0);
  desk.sync();
  CHECK(other.files().size() == 1 + VersionSet::old_autosaves);
}

// The sample was left by `north`, `/save top`, `/save gone`, and in a second sitting
// `/delete gone`, `jump`, `/undo`. Like those in ../stored, it is never made again.
TEST_CASE_METHOD(TwoMachines, "what an earlier Twinlamp left on a server still opens") {
  fs::copy(source_path("tests/frontends/sync/server-format-1"), server.folder());
  laptop.sync();
  CHECK_THAT(laptop.play_offline("/status\n/quests\n/restore top\n/restore gone\n"),
             Contains("[Edge. ") && Contains("Deaths: 1") && Contains("Restored \"top\"") &&
                 Contains("no save called \"gone\""));
}

TEST_CASE("a sync with nothing to do takes one request, with 10 cartridges or 100", "[long]") {
  WebDavServer server(GENERATE(ServerKind::rclone, ServerKind::nginx));
  const Machine desk(server);
  desk.play("", cliff());
  const SavedGame game = decode_saved_game(read_file(desk.root() / "cliff/autosave"));
  std::string card = read_file(desk.root() / "cliff/cartridge.json");
  desk.log_in();
  std::size_t made = 0;
  for (const std::size_t cartridges : {10, 100}) {
    for (; made < cartridges; ++made) {
      SavedGame played = game;
      played.summary.lineage = {new_revision()};
      desk.home.write(fmt::format("data/twinlamp/cliff-{}/cartridge.json", made), card);
      desk.home.write(fmt::format("data/twinlamp/cliff-{}/autosave", made), encode(played));
    }
    desk.sync();
    CHECK(server.files().size() == cartridges);
    server.take_request_count();
    desk.sync();
    CHECK(server.take_request_count() == 1);
  }
}

}  // namespace
}  // namespace twinlamp::testing
