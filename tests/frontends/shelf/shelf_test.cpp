// A full shelf: what its entries are called, finding them, and adding zip files and addresses.
#include <filesystem>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "frontends/plain_player.hpp"
#include "frontends/shelf/file_server.hpp"
#include "support/terminal.hpp"
#include "support/test_blorbs.hpp"
#include "support/test_zips.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/shelf/banner.hpp"
#include "twinlamp/session/player/shelf/browsing.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using Titles = std::vector<std::string>;

std::string salt_road() { return read_file(test_story("salt-road")); }

/// The same story as another release, or with the release and serial number of another game.
std::string reissued(std::string story, char release, const std::string& serial = "") {
  story[3] = release;
  return story.replace(0x12, serial.size(), serial);
}

/// Title, headline and author. Stars stand round what is in bold.
std::string banner_in(std::string_view marked, bool starts_with_banner = false) {
  StyledText text;
  for (const char letter : marked) {
    if (letter != '*') text.text += letter;
    if (letter == '*')
      text.styles.push_back({text.text.size(), {.bold = text.styles.size() % 2 == 0}});
  }
  text.text += "\nRelease 2 / Serial number 990412 / Inform v6.21\n";
  const Banner banner = find_banner(text, starts_with_banner).value_or(Banner{});
  return fmt::format("{}|{}|{}", banner.title, banner.headline, banner.author);
}

TEST_CASE("a banner gives a title, a headline and an author, however it words them") {
  CHECK(banner_in("It was dark.\n\n*Salt*\nA Journey by Ada Marsh") == "Salt|A Journey|Ada Marsh");
  CHECK(banner_in("*THE END OF THE MINER'S ROAD II*\n\nA Journey\nCopyright (c) 1998, 1999 by A. "
                  "B. Marsh. All rights reserved.") ==
        "The End of the Miner's Road II|A Journey|A. B. Marsh");
  CHECK(banner_in("*Salt*\nBy Ada Marsh (1976) and Tom Reed (1977)") ==
        "Salt||Ada Marsh and Tom Reed");
  CHECK(banner_in("*Salt*\nA Journey by Ada Marsh, ported by Tom Reed") ==
        "Salt|A Journey|Ada Marsh");
  CHECK(banner_in("*Salt*\nA Journey\nPorted by Tom Reed\n(c) 1999 Ada Marsh") ==
        "Salt|A Journey|Ada Marsh");
  CHECK(banner_in("*\"Salt\"*\nAda Marsh, copyright 2002") == "Salt||Ada Marsh");
  CHECK(banner_in("*Salt* by Ada Marsh") == "Salt||Ada Marsh");
  CHECK(banner_in("*Salt*\nA Journey\nIt is best played by night.") == "Salt|A Journey|");
  CHECK(banner_in("SALT: A Journey\nCopyright 1984 by Brine, Inc.", true) ==
        "Salt|A Journey|Brine");
  CHECK(banner_in("It was dark.\nSalt\nby Ada Marsh") == "||");
  CHECK_FALSE(find_banner({"Cellar\nYou release the catch.", {{0, {.bold = true}}}}, true));
}

ShelfEntry entry_of(const std::string& title, const std::string& author = "",
                    const std::string& identity = "1-000001-0000") {
  const CartridgeLabel label{identity, title, author, "Z-machine v5"};
  return {.card = {.id = identity, .label = label}};
}

Titles titles_of(const std::vector<ShelfEntry>& entries) {
  Titles titles;
  for (const ShelfEntry& entry : entries) titles.push_back(describe_title(entry));
  return titles;
}

TEST_CASE("the shelf's orders and its search pass over articles, case and accents") {
  std::vector<ShelfEntry> entries{entry_of("The Well", "Zoë Ames and Tom Reed"),
                                  entry_of("Part 10"), entry_of("part 2", "Ada Marsh Jr."),
                                  entry_of("Theatre", "Tom Reed"),
                                  entry_of("An Éclair's End", "Ada Young")};
  put_in_order(entries, ShelfOrder::title);
  CHECK(titles_of(entries) ==
        Titles{"An Éclair's End", "part 2", "Part 10", "Theatre", "The Well"});
  CHECK(titles_of(matching(entries, "ECLAIRS")) == Titles{"An Éclair's End"});
  CHECK(titles_of(matching(entries, "reed zoe")) == Titles{"The Well"});
  CHECK(matching(entries, "nobody").empty());
  const ShelfSearch search(entries);
  const std::vector<std::size_t> with_t = search.matches("t");
  CHECK(entries[with_t[search.likeliest(with_t, "t")]].card.title() == "Theatre");
  CHECK(search.likeliest(search.matches("the w"), "the w") == 0);

  put_in_order(entries, ShelfOrder::author);
  CHECK(titles_of(entries) ==
        Titles{"The Well", "part 2", "Theatre", "An Éclair's End", "Part 10"});
  entries[1].progress = {.saved_ms = 5};
  entries[2].progress = {.saved_ms = 9};
  entries[3].problem = "It has gone.";
  put_in_order(entries, ShelfOrder::played);
  CHECK(titles_of(entries) ==
        Titles{"Theatre", "part 2", "Part 10", "The Well", "An Éclair's End"});
}

TEST_CASE("editions of one game are told apart by the least that will do") {
  std::vector<ShelfEntry> entries{entry_of("Alone")};
  for (const char* identity :
       {"10-990101-0001", "9-990101-0001", "2-990101-0001", "2-990202-0001", "2-990202-0002"}) {
    entries.push_back(entry_of("Salt", "", identity));
  }
  name_editions(entries);
  put_in_order(entries, ShelfOrder::title);
  CHECK(titles_of(entries) == Titles{"Alone", "Salt (id 2-990202-0001)", "Salt (id 2-990202-0002)",
                                     "Salt (release 2/990101)", "Salt (release 9)",
                                     "Salt (release 10)"});
}

TEST_CASE_METHOD(PlainPlayer, "a story is listed under its banner's title, or its catalogue's") {
  CHECK(run({"add", home.write("sr.z5", salt_road()),
             home.write("t.z5", reissued(salt_road(), 12, "860926"))})
            .output == "sr: The Salt Road (Z-machine v5)\nt: Trinity (Z-machine v5)\n");
  CHECK_THAT(run({"list", "--json", "marsh"}).output,
             Contains(R"("headline": "An Interactive Journey")") && !Contains("Trinity"));
  CHECK_THAT(run({"list", "--json", "1986"}).output,
             Contains(R"("author": "Brian Moriarty")") && Contains(R"("year": 1986)"));
  CHECK_THAT(run({"list", "--order", "author"}).output,
             Catch::Matches("[^]*Marsh[^]*Moriarty[^]*Twinlamp[^]*"));
  CHECK(run({"list", "--order", "colour"}).exit_code == 2);
}

TEST_CASE_METHOD(PlainPlayer, "a card from before banners were read gets its story's title") {
  home.write("data/twinlamp/2-990412-0000/story/sr.z5", salt_road());
  home.write(
      "data/twinlamp/2-990412-0000/cartridge.json",
      R"({"version": 1, "id": "sr", "identity": "2-990412-0000", "title": "sr", "author": "",)"
      R"("kind": "Z-machine v5", "path": "story/sr.z5", "removed": false})");
  CHECK_THAT(run({"list"}).output, Contains("The Salt Road") && Contains("Ada Marsh"));
  CHECK_THAT(read_file(folder() / "cartridge.json"), Contains("The Salt Road"));
}

TEST_CASE_METHOD(PlainPlayer, "a new name outlasts playing, adding again and removing") {
  const fs::path story = home.write("probe.z5", read_file(probe_story()));
  play("count\n", story);
  for (const char* id : {"probe", "tutorial", "tutorial-z", "zork2-native"}) {
    CHECK(run({"rename", id, "My\033", id}).output == fmt::format("{0}: My  {0}\n", id));
  }
  run({"remove", "probe"});
  CHECK_THAT(play("count\n", story), Contains("\n2\n"));
  play("", "tutorial");
  CHECK_THAT(run({"list", "my"}).output, Contains("My  probe") && Contains("My  tutorial ") &&
                                             Contains("My  tutorial-z") && Contains("My  zork2"));
  CHECK(run({"rename", "tutorial"}).output == "tutorial: Leading Lights\n");
  CHECK_THAT(run({"rename", "probe", std::string(201, 'x')}).errors, Contains("at most 200"));
  CHECK(run({"rename", "nothing", "Something"}).exit_code == 2);
}

TEST_CASE_METHOD(PlainPlayer, "a zip file gives up its games, and says what else it held") {
  const fs::path pack = home.path() / "cliff.blorb";
  run({"pack", source_path("tests/frontends/stored/cliff.yaml"), pack});
  const fs::path zip =
      home.write("games.zip", zip_of({{"a/Probe.Z5", read_file(probe_story())},
                                      {"a/PROBE.blb", blorb_of_pictures()},
                                      {"__MACOSX/a/._Probe.Z5", "Not a story."},
                                      {"new/SALT.DAT", reissued(salt_road(), 3)},
                                      {"old/SALT.DAT", salt_road(), Packing::stored},
                                      {"cliff.blorb", read_file(pack)},
                                      {"cliff.dat", "Another program's."},
                                      {"big.ulx", "Glul"},
                                      {"more.zip", zip_of({{"b.z5", salt_road()}})},
                                      {"source/world.yaml", "title: A"},
                                      {"empty/", ""},
                                      {"notes.txt", "Notes."}}));
  fs::remove(pack);
  const Outcome outcome = run({"add", zip});
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.errors, Contains("games.zip: big.ulx: this is a game for Glulx") &&
                                 Contains("more.zip: a zip file in a zip file is not opened") &&
                                 Contains("world.yaml: this is a world's source") &&
                                 Contains("Skipped notes.txt in ") && !Contains("robe"));
  CHECK(run({"add", zip}).output == outcome.output);
  CHECK_THAT(run({zip}).errors, Contains("this is a zip file; \"twinlamp add\""));
  fs::remove(zip);
  CHECK_THAT(run({"list"}).output, Contains("The Salt Road (release 2)") &&
                                       Contains("The Salt Road (release 3)") &&
                                       Contains(" Probe "));
  CHECK(is_file(home.path() / "data/twinlamp/1-000001-5972/story/probe.blb"));
  CHECK_THAT(play("count\n", "probe"), Contains("\n1\n"));
  CHECK_THAT(play("north\n", "cliff"), Contains("A long way down."));
}

TEST_CASE_METHOD(PlainPlayer, "the paths in a zip file are never used") {
  const std::string story = read_file(probe_story());
  const std::string name =
      GENERATE_COPY(as<std::string>(), "../../escaped.z5", "..\\..\\escaped.z5",
                    "\033]0;escaped\a.z5", (home.path() / "escaped.z5").string());
  const fs::path temporary = home.write("tmp/one/two/keep", "").parent_path();
  const Outcome outcome =
      run_program({"env", "TMPDIR=" + temporary.string(), build_path("twinlamp"), "add",
                   home.write("a.zip", zip_of({{name, story}}))},
                  "", home.path());
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.output, Contains("escaped") && !Contains("\033"));
  CHECK(paths_in(temporary).size() == 1);
  for (const fs::path& path : fs::recursive_directory_iterator(home.path())) {
    if (path.extension() == ".z5") CHECK(path.parent_path() == folder() / "story");
  }
}

TEST_CASE_METHOD(PlainPlayer,
                 "a zip file that is damaged or past a limit is refused, with the cause") {
  const std::string story = salt_road();
  const auto refusal = [&](const std::string& bytes) {
    const Outcome outcome = run({"add", home.write("a.zip", bytes)});
    CHECK(outcome.exit_code == 2);
    CHECK(outcome.output.empty());
    return outcome.errors;
  };
  const std::string sound = zip_of({{"a.z5", story, Packing::stored}});
  CHECK_THAT(refusal(sound.substr(0, sound.size() / 2)),
             Contains("a.zip: the zip file is damaged"));
  CHECK_THAT(refusal(std::string(sound).replace(700, 4, "oops")),
             Contains("a.z5: the zip file is damaged"));
  CHECK_THAT(refusal(zip_of({{"a.z5", std::string(megabyte, 'a'), Packing::deflated, 10}})),
             Contains("damaged"));
  CHECK_THAT(refusal(zip_of({{"a.z5", story, Packing::deflated, 129 * megabyte}})),
             Contains("limit of 128 MB"));
  CHECK_THAT(refusal(zip_of({{"a.z5", story, Packing::locked}})), Contains("password"));
  CHECK_THAT(refusal(zip_of({{"a.z5", "Words."}})), Contains("a.zip: a.z5: this is a text file"));
  CHECK_THAT(refusal(zip_of({})), Contains("there is no story or world in this zip file"));
  CHECK_THAT(refusal(zip_of(std::vector<Zipped>(20'001, {"a", "", Packing::stored}))),
             Contains("limit of 20000 files"));
  CHECK_THAT(refusal(sound.substr(40)), Contains("nor is it a whole zip file"));
  // Infocom's own name for a story file.
  CHECK(run({"add", home.write("a.zip", story)}).exit_code == 0);
}

TEST_CASE_METHOD(PlainPlayer, "an address is fetched and added, or refused with the cause") {
  const std::string whole = FileServer::file(salt_road());
  const FileServer server(
      {{"get", FileServer::redirect("/files/Salt%20Road.z5")},
       {"Salt%20Road.z5", whole},
       {"probe.zip", FileServer::file(zip_of({{"probe.z5", read_file(probe_story())}}))},
       {"page", FileServer::file("\n<!DOCTYPE html><p>Download</p>")},
       {"cut.z5", whole.substr(0, whole.size() - 9)},
       {"huge.z5", "HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\nx"}});
  CHECK(run({"add", server.url + "get?key=secret", server.url + "probe.zip"}).output ==
        "salt-road: The Salt Road (Z-machine v5)\nprobe: probe (Z-machine v5)\n");
  for (const ShelfCard& card : read_cards(home.path() / "data/twinlamp")) {
    CHECK_THAT(encode(card), !Contains("secret"));
  }
  for (const auto& [name, cause] : {std::pair("page", "page: this is a web page"),
                                    {"cut.z5", "cut.z5: it could not be fetched"},
                                    {"huge.z5", "limit of 256 MB"},
                                    {"gone.z5", "gone.z5: the server has no such file"}}) {
    const Outcome outcome = run({"add", server.url + name});
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.errors, Contains(cause));
  }
  CHECK_THAT(run({"add", "file://" + probe_story()}).errors, Contains("http://"));
}

TEST_CASE_METHOD(PlainPlayer, "a Zork that has not the right SHA-256 is thrown away") {
  const FileServer server({{"zork1.z3", FileServer::file(salt_road())}});
  const Outcome outcome = run_program(
      {"env", "TWINLAMP_ZORK_MIRROR=" + server.url, build_path("twinlamp"), "add", "--zork"}, "",
      home.path());
  CHECK(outcome.exit_code == 2);
  CHECK_THAT(outcome.errors,
             Contains("has not the SHA-256 of Zork I,") && Contains("zork3.z3: the server has no"));
  CHECK(read_cards(home.path() / "data/twinlamp").empty());
}

TEST_CASE_METHOD(PlainPlayer, "one key fetches the Zorks, and their ports can then be played") {
  if (skipped_without(shared_path("stories/zork3.z3"))) return;
  std::map<std::string, std::string> answers;
  for (const std::string name : {"zork1.z3", "zork2.z3", "zork3.z3"}) {
    answers[name] = FileServer::file(read_file(shared_path("stories/" + name)));
  }
  const FileServer server(answers);
  run({"add", shared_path("stories/zork2.z3")});
  Terminal terminal({{}, home.path(), {"TWINLAMP_ZORK_MIRROR=" + server.url}});
  terminal.await("F9 fetches Zork I and III from GitHub");
  terminal.type("zork3");
  terminal.await("It cannot start");
  CHECK(server.requests == 0);
  terminal.type("\033[20~");
  terminal.await("Added 2 cartridges.");
  CHECK(server.requests == 2);
  CHECK_FALSE(terminal.shows("F9 fetches"));
  CHECK_THAT(run({"list"}).output, !Contains("cannot start"));
  terminal.enter("zork i port");
  terminal.await("West of House");
}

TEST_CASE_METHOD(PlainPlayer, "Escape stops a download that hangs") {
  const FileServer server(std::map<std::string, std::string>{{"slow.z5", ""}});
  Terminal terminal({{}, home.path()});
  terminal.await("Type to search");
  terminal.enter("\x01" + server.url + "slow.z5");
  terminal.await("Fetching slow.z5");
  terminal.type(sent::escape);
  terminal.await("Stopped. Added nothing.");
}

TEST_CASE_METHOD(PlainPlayer, "the menu searches as one types, orders, renames and shows a cover") {
  run({"add", home.write("sr.z5", salt_road())});
  {
    Terminal terminal({{}, home.path(), {}, {100, 30}, answers::kitty});
    terminal.await("7 cartridges, by title");
    terminal.type("marsh");
    terminal.await("1 of 7");
    terminal.await("An Interactive Journey");
    terminal.type(std::string(sent::f2) + "\x15" + "Brine\r");
    terminal.await("Renamed to Brine.");
    terminal.type("qqq");
    terminal.await("Nothing matches.");
    terminal.type("\r\x15lost");
    terminal.await("Miss Larkin");
    terminal.await([&] { return terminal.images().covers({70, 6}); }, "the cover");
    terminal.type("\t\t");
    terminal.await("by last played");
    terminal.resize({30, 8});
    terminal.type("\033OC");
    terminal.await("About");
  }
  Terminal terminal({{}, home.path()});
  terminal.await("by last played");
  terminal.enter("brine");
  terminal.await("Press a key.");
  terminal.type(" ");
  terminal.await("Brine ·");
}

TEST_CASE_METHOD(PlainPlayer, "the plain menu searches, and numbers what it has found") {
  const std::string story = home.write("probe.z5", read_file(probe_story()));
  const Outcome outcome =
      run({}, "/add " + story +
                  "\n/rename 1 Counting House\n/order author\nhouse\n/about 1\n1\ncount\n");
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.output, Contains("/fetch fetches Zork I, II and III") &&
                                 Contains("Added probe.") && Contains("\n1  Counting House") &&
                                 Contains("Not played yet") && Catch::EndsWith("\n1\n\n>\n"));
  CHECK(read_file(home.path() / "config/twinlamp/settings.yaml") == "order: author\n");
  CHECK(run({}, "no such thing\n1\n").exit_code == 2);
}

TEST_CASE_METHOD(PlainPlayer, "old builds are deleted, unless a save needs them") {
  const std::string story = read_file(probe_story());
  for (char release = 1; release <= 15; ++release) {
    const fs::path file = home.write("probe.z5", reissued(story, release));
    release == 3 ? void(play("count\n/save third\n", file)) : void(run({"add", file}));
  }
  // The third and the ten newest. The first is in another folder.
  CHECK(paths_in(folder() / "builds").size() == 11);
  CHECK(read_card(folder()).value().builds.size() == 12);
  CHECK_THAT(play("/restart\ny\n/restore third\ncount\n", "probe"), Contains("\n2\n"));
}

}  // namespace
}  // namespace twinlamp::testing
