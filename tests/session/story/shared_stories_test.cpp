// Other people's stories and test programs, played through `Session`.
#include <sstream>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/story_session.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

struct Playthrough {
  std::string name;
  std::string version;
  std::uint32_t seed = 0;

  std::filesystem::path story() const {
    return shared_path(fmt::format("stories/{}.{}", name, version));
  }
  Script script() const {
    return load_script(shared_path(fmt::format("playthroughs/{}.commands", name)));
  }
};

const Playthrough zork_won{"zork1", "z3", 12};
const Playthrough adventure_won{"advent", "z5", 5};

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string play(const std::filesystem::path& story, std::string script) {
  return play_transcript(*load_cartridge(story), parse_script(std::move(script)),
                         {.session = {.seed = 1}});
}

TEST_CASE("CZECH passes, and prints what its author expects") {
  const auto story = shared_path("conformance/czech.z5");
  if (skipped_without(story)) return;
  const std::string printed = play(story, "");
  const std::string expected = read_file(shared_path("conformance/czech.out5"));
  CHECK_THAT(printed, Contains("Passed: 406, Failed: 0"));
  // What comes before describes the interpreter.
  const auto print_tests = [](const std::string& text) {
    return words_of(text.substr(text.find("Print opcodes")));
  };
  CHECK(print_tests(printed) == print_tests(expected));
}

TEST_CASE("Zork III survives the commands for which it would write outside its memory") {
  const auto story = shared_path("stories/zork3.z3");
  if (skipped_without(story)) return;
  CHECK_THAT(play(story, "take ground\nenter lamp\n$verify\nscore\n"),
             Contains("correct") && Contains("3 moves"));
}

TEST_CASE("Praxix and StrictZ find nothing wrong") {
  if (skipped_without(shared_path("conformance"))) return;
  CHECK_THAT(play(shared_path("conformance/praxix.z5"), "all"),
             Contains("All tests passed") && !Contains("FAIL"));
  CHECK_THAT(play(shared_path("conformance/strictz.z5"), "n\n\n"),
             Contains("Test completed") && !Contains("incorrect"));
}

TEST_CASE("TerpEtude's and the Unicode test's checks hold") {
  const auto etude = shared_path("conformance/etude.z5");
  if (skipped_without(etude)) return;
  CHECK_THAT(play(etude, "6"), Contains("according to spec") && !Contains("should be"));
  CHECK_THAT(play(etude, "7"), Contains(">>-quotes:»") && Contains("inverse-?:¿"));
  CHECK_THAT(play(etude, "8\nÉ"), Contains("code=176"));
  CHECK_THAT(play(etude, "9\nÉ"), Contains("code=170"));
  CHECK_THAT(play(etude, "10\nx\n[0]\n[0]\n[0]\nx"),
             Contains("* [0]\n* [0]\n* x") && Contains("according to spec"));
  CHECK_THAT(play(etude, "12\nx"), Contains("\"givenx\"") && !Contains("GivenGiven"));
  CHECK_THAT(play(etude, "13\nx\nx"), Contains("supports multiple"));
  CHECK_THAT(play(shared_path("conformance/unicode.z5"), "€"),
             Contains("€ © ™") && Contains("$00e2 = €"));
}

TEST_CASE("each playthrough matches its transcript, white space apart") {
  const Playthrough game = GENERATE(as<Playthrough>{}, zork_won, adventure_won,
                                    Playthrough{"zork1", "z3", 1}, Playthrough{"zork2", "z3", 0});
  if (skipped_without(game.story())) return;
  const auto expected =
      shared_path(fmt::format("playthroughs/{}-seed{}.transcript", game.name, game.seed));
  CHECK(words_of(play_transcript(*load_cartridge(game.story()), game.script(),
                                 {.session = {.seed = game.seed}})) ==
        words_of(read_file(expected)));
}

TEST_CASE("every shared story starts and takes input") {
  const auto folder = shared_path("stories");
  if (skipped_without(folder)) return;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.path().extension().string().starts_with(".z")) continue;
    INFO(entry.path());
    ScriptPlayer player(*load_cartridge(entry.path()), {.session = {.seed = 1, .graphics = true}});
    player.start();
    REQUIRE_FALSE(player.over());
    player.play({"look"});
    CHECK_FALSE(player.fault());
  }
}

TEST_CASE("a Blorb gives its title and author, and a known release its title") {
  if (skipped_without(shared_path("stories"))) return;
  const CartridgeLabel blorb = load_cartridge(shared_path("stories/risorg.zblorb"))->label();
  CHECK(blorb.title == "Risorgimento Represso");
  CHECK_THAT(blorb.author, Contains("Coyne"));
  CHECK(load_cartridge(zork_won.story())->label().title == "Zork I");
}

TEST_CASE("a stored snapshot from every prompt has the same future in a fresh session") {
  const Playthrough game = GENERATE(as<Playthrough>{}, zork_won, adventure_won);
  if (skipped_without(game.story())) return;
  const auto cartridge = load_cartridge(game.story());
  const auto unbroken = cartridge->open({.seed = game.seed});
  unbroken->start();
  Snapshot carried = unbroken->snapshot();
  int turn = 0;
  for (const ScriptLine& line : game.script()) {
    const auto fresh = cartridge->open();
    // Storing the undo history is slow under the sanitizers, so most turns pass the value along.
    fresh->restore(turn++ % 16 == 0 ? fresh->decode(carried.encode()) : carried);
    REQUIRE(fresh->wait() == unbroken->wait());
    REQUIRE(fresh->send(Line{line.text}).main == unbroken->send(Line{line.text}).main);
    REQUIRE(fresh->screen() == unbroken->screen());
    carried = fresh->snapshot();
  }
  CHECK(carried.encode() == unbroken->snapshot().encode());
}

TEST_CASE("neither the way that code is run nor the step budget changes a game") {
  const Playthrough game = GENERATE(as<Playthrough>{}, zork_won, adventure_won);
  if (skipped_without(game.story())) return;
  const auto files = std::make_shared<const StoryFiles>(read_story_files(game.story()));
  const auto play_on = [&](zmachine::Execution execution, std::uint64_t step_budget) {
    const auto session = open_story(std::make_shared<RunningStory>(files, execution),
                                    {.seed = game.seed, .step_budget = step_budget});
    std::string text;
    const auto take_turn = [&](const Input& input) {
      text += session->send(input).main.text;
      while (std::holds_alternative<Paused>(session->wait())) {
        session->restore(session->snapshot());
        text += session->send(Resume{}).main.text;
      }
    };
    take_turn(Resume{});
    for (const ScriptLine& line : game.script()) take_turn(Line{line.text});
    return std::pair(text, session->objects());
  };
  const auto usual = play_on(zmachine::Execution::compile_hot_code, 1'000'000);
  CHECK(play_on(zmachine::Execution::decode_each_time, 1'000'000) == usual);
  CHECK(play_on(zmachine::Execution::compile_hot_code, 997) == usual);
}

}  // namespace
}  // namespace twinlamp::testing
