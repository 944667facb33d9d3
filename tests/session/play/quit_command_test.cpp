#include "twinlamp/session/player/saves/quit_command.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <catch2/catch.hpp>

namespace twinlamp::testing {
namespace {

/// Takes each prompt with what was typed at it.
std::optional<QuitCommand> quit_among(
    const std::vector<std::pair<std::string, std::string>>& typed) {
  std::vector<SavedStep> steps;
  steps.reserve(typed.size());
  for (const auto& [prompt, input] : typed) steps.push_back({.input = input, .prompt = {{prompt}}});
  return find_quit_command(steps);
}

TEST_CASE("QUIT is found behind all its questions") {
  CHECK(quit_among({{">", "n"}, {">", "QUIT"}, {">", "yes"}}).value().step == 1);
  CHECK(quit_among({{">", "q"}, {"Ready? ", "a key press"}, {"Sure? ", "y"}}).value().step == 0);
  CHECK(quit_among({{">", "quit"}, {"", "the key y"}, {"Again? ", "the key n"}}).value().step == 0);
  CHECK(quit_among({{">", "say \"hi\" and then quit"}}).value().earlier == "say \"hi\"");
}

TEST_CASE("a QUIT that was refused or called off, or is no command, did not end the game") {
  CHECK_FALSE(quit_among({{">", "quit"}, {">", "n"}}));
  CHECK_FALSE(quit_among({{">", "quit"}, {"Sure? ", "no"}, {"Leap? ", "yes"}}));
  CHECK_FALSE(quit_among({{">", "tell boss i quit"}}));
  CHECK_FALSE(quit_among({{"", "the key q"}, {">", "jump"}}));
}

}  // namespace
}  // namespace twinlamp::testing
