#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/stock_messages.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

constexpr std::string_view hall_with_cup =
    "player: {in: hall}\nrooms: {hall: }\nthings: {cup: {in: hall}}\n";

std::string findings_with(std::string_view yaml) {
  const ScratchFolder folder;
  std::string all;
  for (const Finding& finding :
       check_world(folder.write("w.yaml", fmt::format("{}{}", hall_with_cup, yaml)))) {
    all += finding.place.substr(finding.place.rfind('/') + 1) + ": " + finding.message + '\n';
  }
  return all;
}

std::string findings_in_steps(std::string_view steps) {
  return findings_with(fmt::format("rules: [{{instead: sing, do: [{}]}}]", steps));
}

TEST_CASE("check finds a name that is read where its let may not have run") {
  const char* steps = GENERATE(R"({if: cup.moved, let: n = 1}, {say: "{n}"})",
                               R"({if: cup.moved, let: n = 1, else: {award: n}})",
                               R"({for: x in hall, let: n = x}, {remove: n})",
                               R"({one_of: [{let: n = 1}, {say: No.}]}, {if: n > 0, say: Yes.})");
  CHECK_THAT(findings_in_steps(steps), Contains(R"(w.yaml:4:1: "n" may be read before its "let")"));
}

TEST_CASE("check is silent about a name that is set on every way, or is tested first") {
  const char* steps = GENERATE(R"({if: cup.moved, let: n = 1, else: {let: n = 2}}, {say: "{n}"})",
                               R"({if: cup.moved, let: n = 1, else: stop}, {say: "{n}"})",
                               R"({if: cup.moved, let: n = 1}, {if: n and n > 0, say: "{n}"})",
                               R"({if: cup.moved, let: n = 1}, {if: not n, win: }, {say: "{n}"})",
                               R"({if: cup.moved, let: n = 1}, {say: "{n or 0}"})");
  CHECK(findings_in_steps(steps).empty());
}

TEST_CASE("check finds a property that is read from a number") {
  const char* steps = GENERATE(R"({say: "{score.weight}"})", R"({say: "{cup.weight.weight}"})",
                               R"({let: n = count(hall) + 1, say: "{n.weight}"})",
                               R"({for: i in range(1 to 3), say: "{i.weight}"})");
  CHECK_THAT(findings_in_steps(steps), Contains(R"(w.yaml:4:1: "weight" is read from a number)"));
  CHECK_THAT(
      findings_with("actions: {ztune: {grammar: ztune <number>, report: {tell: noun.weight}}}"),
      Contains(R"("weight" is read from a number)"));
}

TEST_CASE("check is silent about a variable that starts as a number and comes to hold a thing") {
  CHECK(findings_with(R"(
variables: {first_held: 0, last_held: 0}
rules: [{after: take, say: "{last_held.weight}", set: "last_held = first_held, first_held = noun"}]
)")
            .empty());
}

TEST_CASE("check reports a cover that cannot be shown") {
  CHECK_THAT(findings_with("cover: gone.png"),
             Contains("the cover cannot be shown") && Contains("gone.png"));
  CHECK_THAT(findings_with("cover: w.yaml"), Contains("this is not a PNG or JPEG picture"));
}

TEST_CASE("check says when a definition would replace the library's in a later edition") {
  CHECK_THAT(
      findings_with("procedures: {the_as_subject(x): {write: x}}\nnarration: {}"),
      Contains(R"(nothing uses "the_as_subject"; to replace the library's, add "edition: 2")"));
}

TEST_CASE("the list of stock messages can be pasted into a world, and changes nothing") {
  const std::string list = stock_messages("en");
  CHECK_THAT(list, Contains(R"(  take_done: "{The actor} {actor:takes|take} {the noun}.")"));
  CHECK_THAT(stock_messages("es-MX"), Contains("  wait_done: "));
  CHECK_THROWS_WITH(stock_messages("fr"), Contains("only in en, es"));
  const auto played = [](std::string_view messages) {
    const ScratchFolder folder;
    const auto world = folder.write(
        "w.yaml", fmt::format("narration: {{tense: past}}\n{}{}", hall_with_cup, messages));
    return play_transcript(*load_cartridge(world),
                           parse_script("take cup\nn\ndrop\ncup\nx hall\n"));
  };
  CHECK(played(list.substr(0, list.find("\n\n"))) == played(""));
}

}  // namespace
}  // namespace twinlamp::testing
