// `check` and coverage, on the bundled worlds and on small ones with a fault planted in each.
#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/checks/coverage.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

std::string findings_in(const std::filesystem::path& path, const LoadOptions& options = {}) {
  std::string text;
  for (const auto& [place, message] : check_world(path, options))
    text += fmt::format("{}: {}\n", place, message);
  return text;
}

TEST_CASE("check finds each planted fault, and nothing else") {
  const auto [world, finding] = GENERATE(table<SmallWorld, std::string>({
      {{.rooms = "attic: {exits: {down: yard}}"},
       "small.yaml:5:3: \"attic\" is a room that no exit"},
      {{.things = "ghost: {}"}, "\"ghost\" can't be got: it is nowhere"},
      {{.things = "coin: {in: yard, traits: [hidden]}"}, "nothing reveals it"},
      {{.things = "safe: {in: yard, traits: [container, locked]}\n  gem: {in: safe}"},
       "locked in \"safe\""},
      {{.things = "spare: {name: key, in: yard, description: Bent.}"}, "can't be named"},
      {{.rest = "flags: [rung]\nrules: [{instead: jump, set: rung}]"}, "\"rung\" is never read"},
      {{.rest = "flags: [rung]\nrules: [{instead: jump, if: rung, say: Up.}]"},
       "\"rung\" is never set"},
      {{.rest = "flags: [a]\nrules: [{instead: jump, when: a and not a, set: a}]"}, "never true"},
      {{.rest = "rules: [{instead: jump, say: No.}, {instead: jump, say: Never.}]"},
       "always comes first"},
      {{.rest = "events: {storm: }\nrules: [{on: storm, say: Rain.}]"}, "nothing raises its event"},
      {{.rest = "actions: {hum: {}}\nrules: [{instead: hum, say: Mm.}]"}, "has no grammar"},
      {{.rest = "endings: {home: {won: true}}"}, "an ending that nothing reaches"},
      {{.key = "{in: yard, points: 5}", .rest = "variables: {max_score: 8}"}, "add up to 5"},
  }));
  const ScratchFolder folder;
  const std::string found = findings_in(world.write(folder));
  CHECK_THAT(found, Contains(finding));
  CHECK(std::ranges::count(found, '\n') == 1);
}

TEST_CASE("check accepts what effects and scripts bring about") {
  const ScratchFolder folder;
  const SmallWorld world{.things = "ghost: {}\n  coin: {in: yard, traits: [hidden]}",
                         .rooms = "attic: {}",
                         .rest =
                             "scripts: {haunt(): 'move(ghost, here)'}\n"
                             "rules: [{instead: jump, teleport: attic, reveal: coin, haunt: }]"};
  CHECK(findings_in(world.write(folder)).empty());
  CHECK_THROWS_AS(check_world(SmallWorld{.key = "{in: yrad}"}.write(folder)), BadInput);
}

TEST_CASE("check says that nothing can happen only where nothing can") {
  const std::string storm = "events: {storm: }\n";
  const std::string box = "box: {in: yard, traits: [container, locked]}\n  gem: {in: box}";
  const SmallWorld world = GENERATE_COPY(values<SmallWorld>({
      {.key = "{in: yard, rules: [{on: storm, say: Zap.}]}",
       .rest = storm + "rules: [{instead: jump, signal: storm for key}]"},
      {.rest = storm + "scripts: {f(): raise('storm')}\nrules: [{on: storm, f: }]"},
      {.things = "coin: {traits: hidden}", .rest = "rules: [{instead: jump, reveal: coin}]"},
      {.things = "coin: {}", .rest = "rules: [{instead: jump, hand_over: coin to player}]"},
      {.things = "coin: {tags: loot}",
       .rest = "rules: [{instead: jump, for: t in every('loot'), move: t to here}]"},
      {.things = "elf: {in: attic}",
       .rooms = "attic: {}",
       .rest = "rules: [{instead: jump, teleport: elf.parent}]"},
      {.key = "{in: yard, properties: {fate: home}, rules: [{instead: rub, end: self.fate}]}",
       .rest = "endings: {home: {won: true}}"},
      {.things = box, .rest = "rules: [{instead: jump, set: box.open}]"},
      {.things = "box: {in: yard, traits: [container, locked, flammable]}\n  gem: {in: box}"},
      {.key = "{in: yard, points: 5}",
       .rest = "variables: {max_score: 8}\nrules: [{instead: jump, set: key.points = 8}]"},
      {.rest = "texts: {maybe: [continue]}\n"
               "rules: [{instead: jump, tell: maybe}, {instead: jump, say: Up.}]"},
  }));
  const ScratchFolder folder;
  CHECK(findings_in(world.write(folder)) == "");
}

TEST_CASE("every bundled world passes check") {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("stories"))) {
    if (!exists(entry.path() / "world.yaml")) continue;
    const std::string id = entry.path().filename();
    LoadOptions options;
    if (id.ends_with("-native")) {
      const auto story = shared_path("stories") / (id.substr(0, id.find('-')) + ".z3");
      if (skipped_without(story)) continue;
      options.story = {story.string()};
    }
    CHECK(findings_in(entry, options) == "");
  }
}

TEST_CASE("coverage lists what a script never reaches") {
  const ScratchFolder folder;
  Coverage coverage(SmallWorld{.rest = "rules: [{instead: jump, say: Up.}]"}.write(folder));
  coverage.play(folder.write("tests/jump.txt", "jump\n").parent_path());
  std::string missed;
  for (const CoveredKind& kind : coverage.so_far()) {
    for (const Finding& part : kind.unreached) missed += part.message + ";";
  }
  CHECK(missed == "lane;lane: on arrive;");
}

TEST_CASE("the original worlds' tests reach every room, rule, topic, hint and ending") {
  const auto path = source_path(GENERATE("stories/tutorial", "stories/lost-property"));
  Coverage coverage(path);
  coverage.play(path);
  for (const CoveredKind& kind : coverage.so_far()) {
    std::string missed;
    for (const auto& [place, name] : kind.unreached) missed += fmt::format("{}: {}\n", place, name);
    CHECK(missed == "");
    CHECK(kind.total > 0);
  }
}

}  // namespace
}  // namespace twinlamp::testing
