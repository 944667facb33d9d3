// A world's pictures and sounds.
#include <catch2/catch.hpp>

#include "gallery_game.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

std::string in_the_pane(const Session& session) {
  return session.screen().illustration.value_or(Illustration{}).name;
}

TEST_CASE("a room's picture is in the pane while it is lit, and a thing's for one reply") {
  const GalleryGame game;
  const auto* shown = game.opening.find<PictureShown>();
  REQUIRE(shown);
  CHECK(shown->picture == Illustration{"hall", "A red hall."});
  CHECK(game.opening.main.text.substr(shown->offset).starts_with("Hall\n"));
  const Image image = game.cartridge->picture(game.cartridge->illustration("hall").value()).value();
  CHECK((image.width == 30 && image.rgba[0] == 255));

  CHECK(game.type("x portrait").find<PictureShown>());
  CHECK(in_the_pane(*game.session) == "portrait");
  CHECK_FALSE(game.type("wait").find<PictureShown>());
  CHECK(in_the_pane(*game.session) == "hall");
  CHECK(game.type("look").find<PictureShown>());
  game.type("x portrait. down");
  CHECK(in_the_pane(*game.session).empty());
  CHECK_FALSE(game.type("up").find<PictureShown>());
  game.type("north. talk to curator");
  game.type("1");
  CHECK(in_the_pane(*game.session) == "portrait");
}

TEST_CASE("music follows the player, and plays on within a region") {
  const GalleryGame game;
  const Sound waltz = *game.opening.find<Sound>();
  CHECK((waltz.channel == SoundChannel::music && waltz.repeats == Sound::for_ever));
  CHECK(game.cartridge->sound(waltz.number).value().description == "A slow waltz.");
  CHECK(game.cartridge->sound(waltz.number).value().bytes ==
        read_file(game.path / "art/waltz.aiff"));
  CHECK_FALSE(game.type("north. south").find<Sound>());
  const Snapshot in_the_hall = game.session->snapshot();
  CHECK(game.type("down").find<Sound>()->action == Sound::Action::stop);
  CHECK(game.session->sounds().empty());
  game.session->restore(in_the_hall);
  CHECK(game.session->sounds() == std::vector{waltz});
  CHECK_FALSE(game.type("wait").find<Sound>());
}

TEST_CASE("a rule plays a sound and shows a picture, unless its turn is undone") {
  const GalleryGame game;
  const Reply rung = game.type("ring bell");
  CHECK(rung.find<Sound>()->channel == SoundChannel::effect);
  CHECK_FALSE(game.cartridge->sound(rung.find<Sound>()->number).value().bytes.empty());
  CHECK(rung.find<PictureShown>()->offset == std::string("Ding.\n").size());
  const Reply failed = game.type("rub bell");
  CHECK(failed.find<RuleFailed>());
  CHECK_FALSE(failed.find<Sound>());
}

TEST_CASE("text alternatives are translated") {
  const GalleryGame game("es");
  CHECK(game.opening.find<PictureShown>()->picture.description == "Una sala roja.");
  CHECK(game.cartridge->sound(game.opening.find<Sound>()->number).value().description ==
        "Un vals lento.");
}

TEST_CASE("a picture or sound needs a declaration and a text alternative") {
  const ScratchFolder folder;
  const auto load = [&](const std::string& rest) {
    load_cartridge(folder.write("w.yaml", "player: {in: hall}\n" + rest));
  };
  CHECK_THROWS_WITH(load("rooms: {hall: }\npictures: {hall: hall.png}"), Contains("alt: TEXT"));
  CHECK_THROWS_WITH(load("rooms: {hall: {music: waltz}}"), Contains("sound \"waltz\""));
  CHECK_THROWS_WITH(load("rooms: {hall: }\nrules: [{after: jump, show_picture: hall}]"),
                    Contains("picture \"hall\""));
}

TEST_CASE("check reports a media file that is missing, damaged or elsewhere, and play goes on") {
  const ScratchFolder folder;
  const fs::path world = write_gallery(folder);
  const auto findings = [&] {
    std::string all;
    for (const Finding& finding : check_world(world, {})) all += finding.message + '\n';
    return all;
  };
  CHECK_THAT(findings(), !Contains("cannot be"));
  const fs::path red = world / "art/red.png";
  const std::string whole = read_file(red);
  fs::rename(red, folder.path() / "private.png");
  std::string cause = "No such file";
  SECTION("missing") {}
  SECTION("cut short") {
    replace_file(red, whole.substr(0, whole.size() - 30));
    cause = "the picture is damaged";
  }
  SECTION("a link that leads out of the world") {
    fs::create_symlink("../../private.png", red);
    cause = "outside the folders of the world";
  }
  replace_file(world / "art/waltz.aiff", "RIFF....WAVE");
  CHECK_THAT(findings(), Contains("the picture hall cannot be shown") && Contains(cause) &&
                             Contains("the sound waltz cannot be played"));
  const auto cartridge = load_cartridge(world);
  CHECK_FALSE(cartridge->picture(cartridge->illustration("hall").value()));
  CHECK(cartridge->open()->start().find<PictureShown>());
}

}  // namespace
}  // namespace twinlamp::testing
