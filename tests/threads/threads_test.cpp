// Sessions on several threads at once. `./dev check` runs these under ThreadSanitizer.
#include <future>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"
#include "twinlamp/session/transcripts/episodes/episode_batch.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

constexpr int thread_count = 4;

template <class Work>
std::vector<std::string> on_each_thread(const Work& work) {
  std::vector<std::future<std::string>> threads(thread_count);
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  std::vector<std::string> results(thread_count);
  std::ranges::transform(threads, results.begin(), [](auto& thread) { return thread.get(); });
  return results;
}

Script walkthrough() { return load_script(source_path("stories/tutorial/walkthrough.txt")); }

std::string either_tutorial() {
  return GENERATE(tutorial_story(), source_path("stories/tutorial").string());
}

TEST_CASE("threads that share a fresh cartridge each get the game that one gets alone") {
  const auto cartridge = load_cartridge(either_tutorial());
  const auto play = [&, script = walkthrough()] {
    return std::to_string(cartridge->vocabulary().nouns.size()) +
           (cartridge->knows("torch") ? " " : "?") +
           play_transcript(*cartridge, script, {.session = {.seed = 3}});
  };
  const std::vector<std::string> games = on_each_thread(play);
  CHECK_THAT(games.front(), Catch::Contains("You have won"));
  CHECK(games == std::vector(thread_count, play()));
}

TEST_CASE("threads restore, store and play on from one snapshot") {
  const auto cartridge = load_cartridge(either_tutorial());
  const Script script = walkthrough();
  const std::size_t half = script.size() / 2;
  ScriptPlayer first(*cartridge, {.session = {.seed = 3}});
  first.start();
  for (std::size_t turn = 0; turn < half; ++turn) first.play(script[turn]);
  const ScriptPlayer::Checkpoint shared = first.checkpoint();
  const auto finish = [&] {
    ScriptPlayer player(*cartridge);
    player.restore(shared);
    std::string text = shared.snapshot.encode();
    for (std::size_t turn = half; turn < script.size() && !player.over(); ++turn) {
      text += player.play(script[turn]).main.text + player.session().status().room;
    }
    return text;
  };
  const std::vector<std::string> games = on_each_thread(finish);
  CHECK(games == std::vector(thread_count, finish()));
}

TEST_CASE("threads load worlds, translations and scripts at the same time") {
  const auto play = [] {
    const auto spanish = load_cartridge(source_path("stories/tutorial"), {.language = "es"});
    const auto scripted = load_cartridge(source_path("tests/native/features/scripts.yaml"));
    return play_transcript(*spanish, {{"norte"}}, {.session = {.seed = 1}}) +
           play_transcript(*scripted, {{"jump"}}, {.session = {.seed = 1}});
  };
  const std::vector<std::string> games = on_each_thread(play);
  CHECK(games == std::vector(thread_count, play()));
}

TEST_CASE("a batch of episodes plays on threads as one episode does alone") {
  const auto studied = std::make_shared<const StudiedCartridge>(load_cartridge(either_tutorial()));
  constexpr std::size_t size = thread_count + 1;
  EpisodeBatch batch(std::vector(size, studied), {.threads = thread_count});
  batch.reset(std::vector<std::optional<std::uint32_t>>(size, 3), std::vector(size, true));
  Episode alone(studied, {});
  alone.reset(3);
  for (const ScriptLine& line : walkthrough()) {
    batch.step(std::vector<std::string_view>(size, line.text));
    alone.step(line.text);
    for (std::size_t i = 0; i < size; ++i) REQUIRE(batch.turn(i).text == alone.turn().text);
  }
  CHECK(batch.turn(0).standing.won);
  CHECK(batch.turn(0).standing.score == studied->scoring().max_score());
}

TEST_CASE("a comparison shares its seeds among threads") {
  const Comparison comparison =
      compare({.sides = {Side{"story", load_cartridge(tutorial_story())},
                         Side{"world", load_cartridge(source_path("stories/tutorial"))}},
               .scripts = {{"walkthrough", walkthrough()}},
               .last_seed = thread_count,
               .jobs = thread_count});
  CHECK(comparison.passed());
  CHECK(comparison.tally.same > thread_count);
}

}  // namespace
}  // namespace twinlamp::testing
