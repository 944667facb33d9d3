// The original games under stories/, and the examples in the authors' tutorial.
#include <algorithm>
#include <map>
#include <sstream>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/compare/word_diff.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

/// The id of the ending that the script wins by, or else nothing.
std::string victory(const Cartridge& cartridge, const Script& script, std::uint32_t seed,
                    int score) {
  ScriptPlayer player(cartridge, {.session = {.seed = seed}});
  player.start();
  std::string id;
  for (const ScriptLine& line : script) {
    for (const Event& event : player.play(line).events) {
      const auto* ending = std::get_if<Ending>(&event);
      if (ending != nullptr && ending->won) id = ending->id;
    }
  }
  CHECK(player.session().status().score == score);
  return id;
}

struct Block {
  std::string language;
  std::string body;
};

std::vector<Block> code_blocks(const std::string& page) {
  std::vector<Block> blocks;
  for (std::size_t at = page.find("```"); at != std::string::npos; at = page.find("```", at + 3)) {
    const std::size_t body = page.find('\n', at) + 1;
    const std::string language = page.substr(at + 3, body - at - 4);
    at = page.find("```", body);
    blocks.push_back({language, page.substr(body, at - body)});
  }
  return blocks;
}

}  // namespace

TEST_CASE("each original world's walkthrough wins it with every point, whatever the dice") {
  const auto [id, ending, score] = GENERATE(std::tuple{"tutorial", "home_and_dry", 50},
                                            std::tuple{"lost-property", "under_the_clock", 100});
  const auto cartridge = load_cartridge(source_path("stories") / id);
  const Script script = load_script(source_path("stories") / id / "walkthrough.txt");
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    CAPTURE(id, seed);
    CHECK(victory(*cartridge, script, seed, score) == ending);
  }
}

TEST_CASE("the tutorial world and story agree reply for reply, and draw for draw", "[long]") {
  const auto world = load_cartridge(source_path("stories/tutorial"));
  const auto story = load_cartridge(tutorial_story());
  const std::string name = GENERATE("walkthrough.txt", "wrong-turns.txt");
  const Script script = load_script(source_path("stories/tutorial") / name);
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    ScriptPlayer a(*world, {.session = {.seed = seed}});
    ScriptPlayer b(*story, {.session = {.seed = seed}});
    REQUIRE(same_text(a.start().main.text, b.start().main.text));
    for (const ScriptLine& line : script) {
      const std::string& from_world = a.play(line).main.text;
      const std::string& from_story = b.play(line).main.text;
      CAPTURE(name, seed, line.text, from_world, from_story);
      REQUIRE((same_text(from_world, from_story) && a.session().dice() == b.session().dice()));
    }
  }
}

TEST_CASE("the authors' tutorial plays as it says at each step, and ends in a win") {
  const ScratchFolder folder;
  std::map<std::string, std::string> files;
  std::string played;
  for (const auto& [language, body] :
       code_blocks(read_file(source_path("docs/writing-a-world.md")))) {
    if (language == "yaml") {
      // A block starts with its file's name, and replaces that file from its own first line on.
      const std::string name = body.substr(2, body.find_first_of(",\n") - 2);
      const std::string text = body.substr(body.find('\n') + 1);
      std::string& file = files[name];
      file = file.substr(0, file.find(text.substr(0, text.find('\n')))) + text;
      folder.write(name, file);
      continue;
    }
    Script script;
    std::istringstream lines(body);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('>')) script.push_back({line.substr(1)});
    }
    played = play_transcript(*load_cartridge(folder.path() / "egg"), script);
    if (std::ranges::count(body, '\n') > std::ssize(script))
      CHECK_THAT(played, Catch::Contains(body));
  }
  CHECK_THAT(played, Catch::Contains("You get to lick the bowl."));
}

}  // namespace twinlamp::testing
