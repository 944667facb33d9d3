#include <set>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/native/world/world.hpp"
#include "twinlamp/session/authoring/translation/translations.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/translation/translated_world.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

constexpr std::string_view hall = R"(
player: {in: hall}
rooms: {hall: {description: A bare hall with a stone floor.}}
things:
  box: {in: hall, traits: [container, openable], description: Plain deal.}
  chests: {in: hall, traits: [container, openable]}
)";

constexpr std::string_view hall_in_spanish = R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "A bare hall with a stone floor."
msgstr "Un vestíbulo desnudo."

msgctxt "name"
msgid "box"
msgstr "la caja roja"

msgctxt "name"
msgid "chests"
msgstr "los cofres"
)";

std::string played(const fs::path& world, const std::string& language, const std::string& script) {
  return play_transcript(*load_cartridge(world, {.language = language}), parse_script(script));
}

TEST_CASE("the tutorial is wholly translated, and is won in Spanish") {
  const fs::path tutorial = source_path("stories/tutorial");
  const std::vector<translation::Completeness> all = translation::completeness(tutorial);
  REQUIRE(all.size() == 1);
  CHECK(all[0].translated == all[0].messages);
  CHECK_THAT(played(tutorial, "es", read_file(tutorial / "walkthrough.es.txt")),
             Contains("Has ganado") && Contains("50 de 50"));
}

TEST_CASE("a world's control characters are escaped in its PO file, and still translated") {
  const ScratchFolder folder;
  const fs::path world = folder.write("world.yaml", R"(
player: {in: hall}
rooms: {hall: {description: "Odd\e[2J\x9b1m hall."}}
)");
  std::string file = translation::extract(world);
  const std::string entry = R"(msgid "Odd\033[2J\302\2331m hall.")"
                            "\nmsgstr \"";
  REQUIRE_THAT(file, Contains(entry));
  folder.write("es.po", file.insert(file.find(entry) + entry.size(), "Sala rara."));
  CHECK_THAT(played(world, "es", ""), Contains("Sala rara."));
}

TEST_CASE("Spanish has grammar for every action that English has") {
  const auto typed_actions = [](const char* language) {
    const auto world = translation::load_translated(source_path("stories/tutorial"), {language});
    std::set<std::string> names;
    for (const native::GrammarLine& line : world->grammar.lines) {
      names.insert((*world)[line.action].name);
    }
    return names;
  };
  CHECK(typed_actions("es") == typed_actions("en"));
}

TEST_CASE("a name's article gives its gender and number, and what is not translated stays") {
  const ScratchFolder folder;
  const fs::path world = folder.write("hall.yaml", hall);
  folder.write("hall.es.po", hall_in_spanish);
  CHECK_THAT(played(world, "es-MX", "cierra la roja\ncerrar cofres\nx caja\n"),
             Contains("Un vestíbulo desnudo.") && Contains("una caja roja y unos cofres") &&
                 Contains("La caja roja ya está cerrada.") &&
                 Contains("Los cofres ya están cerrados.") && Contains("Plain deal."));
  CHECK_THROWS_WITH(played(world, "fr", ""), Contains("'fr'") && Contains("en, es"));

  folder.write("hall.fr.po", "\xEF\xBB\xBFmsgid \"Plain deal.\"\r\nmsgstr \"Du sapin.\"\r\n");
  CHECK_THAT(played(world, "fr", "examine box\n"), Contains("Du sapin."));
  CHECK_THAT(describe(translation::completeness(world).at(1)),
             Contains("1 of 5") && Contains("in English"));
}

TEST_CASE("a game goes on in another language") {
  const fs::path tutorial = source_path("stories/tutorial");
  ScriptPlayer english(*load_cartridge(tutorial));
  english.start();
  for (const ScriptLine& line : parse_script("n\nw\ntake torch\n")) english.play(line);
  ScriptPlayer spanish(*load_cartridge(tutorial, {.language = "es"}));
  spanish.restore({spanish.session().decode(english.checkpoint().snapshot.encode())});
  CHECK_THAT(spanish.play({"inventario"}).main.text, Contains("una linterna"));
}

TEST_CASE("msgmerge carries a translation across a rewording, as fuzzy until it is confirmed") {
  if (skipped_without("/usr/bin/msgmerge")) return;
  const ScratchFolder folder;
  std::string reworded(hall);
  reworded.replace(reworded.find("bare"), 4, "cold");
  folder.write("world.yaml", reworded);
  const std::string old = folder.write("old.txt", hall_in_spanish);
  const std::string fresh =
      folder.write("world.pot", run_twinlamp({"translate", folder.path()}).output);
  const std::string merged = run_program({"msgmerge", old, fresh}).output;
  CHECK_THAT(merged, Contains("#: world.yaml:3\n#, fuzzy\nmsgid \"A cold hall with a stone "
                              "floor.\"\nmsgstr \"Un vest"));

  folder.write("es.po", merged);
  CHECK(translation::completeness(folder.path()).at(0).fuzzy == 1);
  CHECK_THAT(played(folder.path(), "es", ""), Contains("A cold hall") && Contains("una caja roja"));
}

TEST_CASE("a bad translation is refused by name, and a good one still loads afterwards") {
  const ScratchFolder folder;
  folder.write("world.yaml", hall);
  const auto with = [&](std::string_view text) {
    folder.write("es.po", text);
    return played(folder.path(), "es", "");
  };
  CHECK_THROWS_WITH(with("msgid \"a\"\nmsgstr \"b\"\nwhat\n"), Contains("es.po:3: "));
  CHECK_THROWS_WITH(with("msgid \"a\"\nmsgstr \"caf\xE9\"\n"),
                    Contains("es.po:2: ") && Contains("UTF-8"));
  CHECK_THROWS_WITH(with("msgid \"Plain deal.\"\nmsgstr \"{nombre}\"\n"),
                    Contains("es.po: ") && Contains("nombre"));
  CHECK_THAT(with(hall_in_spanish), Contains("Un vestíbulo"));
}

}  // namespace
}  // namespace twinlamp::testing
