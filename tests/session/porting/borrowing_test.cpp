// Borrowing by content: strings by fingerprint, objects by clues, and files for one release.
#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using zmachine::string_fingerprint;

std::string sha256_at(const std::string& story) { return sha256_of(read_story_files(story).story); }

/// A port of the tutorial's story with one room, to which a test adds a file.
class SmallPort {
 public:
  explicit SmallPort(std::string_view more) {
    folder_.write("world.yaml", fmt::format(R"(
player: {{in: kitchen}}
borrow:
  story: {{title: Tutorial, release: 1, serial: "990001", sha256: "{}"}}
  directions: {{north: 10, south: 11, east: 12, west: 13, up: 18, down: 19}}
  properties: {{nouns: nouns 1}}
  rooms: {{kitchen: The Kitchen}}
)",
                                            sha256_at(tutorial_story())));
    folder_.write("more.yaml", more);
  }

  const ScratchFolder& folder() const { return folder_; }

  std::string reply(const std::string& line, const std::string& story = tutorial_story()) const {
    const auto session = load_cartridge(folder_.path(), {.story = {story}})->open();
    session->start();
    return session->send(Line{line}).main.text;
  }

 private:
  ScratchFolder folder_;
};

std::string a_passage() { return load_cartridge(tutorial_story())->passages().back().text; }

TEST_CASE("a string's fingerprint never changes, and inspect shows it") {
  // FNV-1a gives 0x811C9DC5 and 0xBF9CF968 for these.
  CHECK(string_fingerprint("") == "~ztntfp");
  CHECK(string_fingerprint("foobar") == "~h5yxyg");
  CHECK_THAT(inspect_story(tutorial_story(), {"strings"}, InspectionForm::text),
             Contains(string_fingerprint(a_passage())));
}

TEST_CASE("a port prints a string by its fingerprint, from the first row that the story has") {
  const SmallPort port(
      fmt::format("borrow: {{strings: {{shout(n): ~000000 ? or {} n ! or ~000001}}}}\n"
                  "rules: [{{instead: jump, tell: shout(2)}}]",
                  string_fingerprint(a_passage())));
  CHECK_THAT(port.reply("jump"), Contains(a_passage() + "2!"));
}

TEST_CASE("a string that the story is said to lack prints its name") {
  const SmallPort port(
      "borrow: {strings: {moon: ~000000}, things: {sun: sun}, lacks: [moon, sun]}\n"
      "rules: [{instead: jump, tell: moon}]");
  CHECK_THAT(port.reply("jump"), Contains("[moon]"));
}

TEST_CASE("a port's string or text replaces its library's, which the story may then lack") {
  const SmallPort port(
      fmt::format("uses: ./lib/shared.yaml\nborrow: {{strings: {{one: {0}, two: {0}}}}}\ntexts: "
                  "{{three: Third.}}\n"
                  "rules: [{{instead: jump, say: '{{one}}|{{two}}|{{three}}'}}]",
                  string_fingerprint(a_passage())));
  port.folder().write("lib/shared.yaml",
                      "borrow: {strings: {one: ~000000, three: ~000000}}\ntexts: {two: Second.}");
  CHECK_THAT(port.reply("jump"), Contains(a_passage() + "|" + a_passage() + "|Third."));
}

TEST_CASE("a port finds an object by its name, its place or its words") {
  const auto [table, clues, name] =
      GENERATE(Catch::Generators::table<std::string, std::string, std::string>({
          {"things", "iron key", "iron key"},
          {"things", "[golden key, iron key]", "iron key"},
          {"things", "{in: pot}", "ship's biscuit"},
          {"things", "{holds: pot}", "table"},
          {"things", "{word: whistle}", "silver whistle"},
          {"things", "{in: kitchen, nth: 1}", "table"},
          {"rooms", "{from: kitchen down}", "The Cellar"},
          {"rooms", "{to: up kitchen}", "The Cellar"},
      }));
  const SmallPort port(
      fmt::format("borrow: {{{}: {{wanted: {}}}}}\n"
                  "rules: [{{instead: jump, say: '<{{wanted}}>'}}]",
                  table, clues));
  port.folder().write("pot.yaml", "borrow: {things: {pot: tin}}");
  CHECK_THAT(port.reply("jump"), Contains("<" + name + ">"));
}

TEST_CASE("what cannot be borrowed is reported by its name") {
  const auto [mistake, message] = GENERATE(table<std::string, std::string>({
      {"strings: {moon(n): ~000000 n}", "more.yaml:1:20: the story lacks the string \"moon\""},
      {"strings: {moon: {cycle: [~000000]}}", "the story lacks the string \"moon\""},
      {"things: {moon: {name: tin, in: kitchen, word: moon}}", "lacks the object \"moon\""},
      {"things: {moon: {nth: 0}}", "lacks the object \"moon\""},
      {"things: {moon: {word: lamp}}", "2 objects fit \"moon\""},
      {"things: {moon: {in: sky}}", "\"moon\" cannot be found until \"sky\" is"},
      {"things: {moon: {nmae: tin}}", "unknown key \"nmae\""},
      {"things: {moon: The Kitchen}", "is already called \"kitchen\""},
      {"directions: {left: widdershins}", "the story lacks the direction \"left\""},
      {"conditions: {kitchen down: 'true'}", "an exit that tests one"},
  }));
  CHECK_THROWS_WITH(SmallPort("borrow: {" + mistake + "}").reply("jump"), Contains(message));
}

TEST_CASE("a file for one release is laid over the port for that release alone") {
  const SmallPort port(
      "procedures: {tune: {say: 'Usual {story_release} {story_serial}.'}}\n"
      "rules: [{instead: jump, then: tune}]");
  std::string bytes = read_file(tutorial_story());
  bytes[3] = 2;  // The release.
  const std::string second_release = port.folder().write("second.z5", bytes);
  port.folder().write("second.yaml", fmt::format(R"(
borrow: {{only_release: 2, story: {{serial: "990001", sha256: "{}"}}}}
procedures: {{tune: {{say: Other.}}}}
)",
                                                 sha256_at(second_release)));
  CHECK_THROWS_WITH(port.reply("jump", probe_story()), Contains(", or of Tutorial, release 2"));
  CHECK_THAT(port.reply("jump"), Contains("Usual 1 990001."));
  CHECK_THAT(port.reply("jump", second_release), Contains("Other."));
}

TEST_CASE("a file for stories without some word is laid only for those") {
  const SmallPort port(
      "borrow: {only_without_word: frobnicate}\nrules: [{instead: jump, say: Laid.}]");
  port.folder().write("dropped.yaml", "borrow: {only_without_word: lamp}\nthigns: {}");
  CHECK_THAT(port.reply("jump"), Contains("Laid."));
}

}  // namespace
}  // namespace twinlamp::testing
