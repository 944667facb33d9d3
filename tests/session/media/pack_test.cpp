// A world packed as one file.
#include <catch2/catch.hpp>

#include "gallery_game.hpp"
#include "support/process.hpp"
#include "twinlamp/session/cartridges/packing.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

TEST_CASE("a pack plays as its folder does, with its library, translation, pictures and sounds") {
  const std::string language = GENERATE("", "es");
  const GalleryGame game(language);
  const auto packed = load_pack(pack_world(game.path), "g.blorb", {.language = language});
  const std::string chime = read_file(game.path / "chimes/chime.aiff");
  const std::string cover = read_file(game.path / "art/green.png");
  std::filesystem::remove_all(game.path);
  const auto session = packed->open({.seed = 1});
  const Reply opening = session->start();
  CHECK(opening.main == game.opening.main);
  CHECK(opening.find<PictureShown>()->picture == game.opening.find<PictureShown>()->picture);
  CHECK(packed->sound(1).value().bytes == chime);
  CHECK(packed->picture_file(packed->cover().value()).value().bytes == cover);
  CHECK(packed->label().identity == "gallery");
}

// The sample is of the gallery, and must never be made again.
TEST_CASE("a pack of format 1 opens whole") {
  const auto packed =
      load_cartridge(source_path("tests/session/media/format-1.blorb"), {.language = "es"});
  CHECK(packed->open()->start().find<PictureShown>()->picture.description == "Una sala roja.");
  CHECK(packed->picture(packed->cover().value()).value().width == 16);
  CHECK(packed->sound(1).value().description == "A small bell.");
}

TEST_CASE("a pack is a Blorb with a record and a cover, and shows no spoiler or test") {
  const ScratchFolder folder;
  const auto world = write_gallery(folder);
  const std::string pack = pack_world(world);
  const zmachine::Blorb blorb(pack);
  CHECK_THAT(std::string(blorb.metadata()),
             Contains("<ifid>5D2A6C1E-0000-4000-8000-0000000000AA</ifid>") &&
                 Contains("<author>A &amp; B</author>") &&
                 Contains("<description>Three rooms.<br />One &lt;bell&gt;.</description>"));
  CHECK(blorb.picture(blorb.cover().value())->size == zmachine::Size{16, 16});
  CHECK(blorb.release() == 3);
  CHECK_THAT(pack, !Contains("swordfish"));

  const auto elsewhere = write_gallery(folder, "another name");
  folder.write("another name/walkthrough.txt", "north");
  folder.write("another name/win.transcript", ">north");
  CHECK(pack_world(elsewhere / "world.yaml") == pack);
}

TEST_CASE("a pack holds a library from outside the world's folder, and that library's pictures") {
  const ScratchFolder folder;
  write_gallery(folder);
  const std::string pack = pack_world(folder.write("sequel/two.yaml", "uses: ../gallery"));
  const auto sequel = load_pack(pack, "two.blorb");
  CHECK(sequel->label().identity == "two");
  CHECK(sequel->picture(sequel->illustration("hall").value()));
  const auto opened = PackedWorld::open(pack, "");
  for (const PackedRules::File& file : opened->rules.files) {
    CHECK_THAT(file.name, !Contains(folder.path().filename().string()));
  }
}

TEST_CASE("a pack that is damaged, too new or too large is refused, and says why") {
  const ScratchFolder folder;
  const std::string whole = pack_world(write_gallery(folder));
  const std::size_t rules = whole.find(pack_chunk_type) + 8;
  const auto load_with = [&](std::size_t offset, char byte) {
    load_pack(std::string(whole).replace(offset, 1, 1, byte), "g.blorb");
  };
  CHECK_THROWS_WITH(load_pack(whole.substr(0, whole.size() / 2), "g.blorb"),
                    Contains("g.blorb") && Contains("cut short"));
  CHECK_THROWS_WITH(load_with(rules + 3, 2), Contains("needs a newer Twinlamp"));
  CHECK_THROWS_WITH(load_with(rules + 4, 127), Contains("over 96 MB"));
  CHECK_THROWS_WITH(load_with(rules + 40, static_cast<char>(~whole[rules + 40])),
                    Contains("its rules cannot be read"));
  CHECK_THROWS_WITH(load_with(whole.find("SSND") + 30, 1), Contains("sound in it has changed"));
}

TEST_CASE("pack refuses a world with a file missing, and replaces only a pack") {
  const ScratchFolder folder;
  const auto world = write_gallery(folder);
  const Outcome over_source = run_twinlamp({"pack", world, world / "world.yaml"});
  CHECK(over_source.exit_code == 2);
  CHECK_THAT(over_source.errors, Contains("is not replaced"));
  std::filesystem::remove(world / "art/red.png");
  CHECK_THROWS_WITH(pack_world(world), Contains("world.yaml:") && Contains("art/red.png"));
}

TEST_CASE("a pack shares its saves with its folder and with its later releases") {
  const ScratchFolder home;
  const std::string world = write_gallery(home);
  const std::string first = home.path() / "first.blorb";
  const std::string second = home.path() / "second.blorb";
  const auto play = [&](const std::string& cartridge, const std::string& input) {
    return run_twinlamp({"play", "--plain", cartridge}, input + "/status\n", home.path()).output;
  };
  REQUIRE(run_twinlamp({"pack", world, first}).exit_code == 0);
  CHECK_THAT(play(world, "north\n"), Contains("[Picture: A red hall.]\nHall\n"));
  CHECK_THAT(play(first, "south\ndown\n"), Contains("[Darkness. Score"));
  home.write("gallery/annex.yaml", "rooms: {annex: {description: New in this release.}}");
  REQUIRE(run_twinlamp({"pack", world, second}).exit_code == 0);
  CHECK_THAT(play(second, "up\nnorth\n"), Contains("[Study. Score"));
  CHECK_THAT(play(world, "south\n"), Contains("[Hall. Score"));
}

TEST_CASE("a packed port borrows from the player's story, and holds none of it") {
  if (skipped_without(shared_path("stories/zork1.z3"))) return;
  const LoadOptions with_story{.story = {.given = shared_path("stories/zork1.z3")}};
  const std::string pack = pack_world(source_path("stories/zork1-native"), with_story);
  CHECK_THAT(load_pack(pack, "z.blorb", with_story)->open()->start().main.text,
             Contains("mailbox"));
  CHECK_THROWS_WITH(load_pack(pack, "z.blorb"), Contains("--story"));
}

}  // namespace
}  // namespace twinlamp::testing
