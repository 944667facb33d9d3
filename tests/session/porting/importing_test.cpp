// What `import` and `inspect` work out about other people's stories.
#include "twinlamp/session/authoring/porting/importing.hpp"

#include <algorithm>

#include <catch2/catch.hpp>

#include "support/paths.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

TEST_CASE("an import of Zork II plays as the story does until a puzzle is met") {
  const auto story = shared_path("stories/zork2.z3");
  if (skipped_without(story)) return;
  const std::string draft = draft_port(story);
  for (const char* found :
       {"uses: [infocom]", "lit: 19", "hidden: 9", "surface: 8", "scenery: 14", "open: 11",
        "transparent: 7", "touched: 2", "searchable: 4", "guarded: 13", "wearable: 3", "dry: 12",
        "points: number 8", "size: number 14", "capacity: number 9",
        "#   unicorn: routine 0EF46, for "}) {
    CHECK_THAT(draft, Contains(found));
  }
  const ScratchFolder folder;
  const ComparisonPlan plan{
      .sides = load_sides({{{"story", story}, {"port", folder.write("port.yaml", draft)}}}),
      .scripts = {{"walk", parse_script("take all\ns\ns\nkick bridge\ndrop\nsword\nfrob\ns\ni\n")}},
      .terms = {.status = true}};
  const Comparison comparison = compare(plan);
  CHECK(comparison.tally.same == 10);
  CHECK(comparison.passed());
}

TEST_CASE("an import of Cloak of Darkness has its player, light, surfaces and unlisted things") {
  const auto story = shared_path("stories/cloak_plus.z5");
  if (skipped_without(story)) return;
  const ScratchFolder folder;
  const auto session = load_cartridge(folder.write("port.yaml", draft_port(story)))->open();
  CHECK_THAT(session->start().main.text, Contains("On the table") && !Contains("rug"));
  const auto reply = [&](const char* line) { return session->send(Line{line}).main.text; };
  CHECK_THAT(reply("inventory"), Contains("cloak") && Contains("worn"));
  CHECK_THAT(reply("south"), Contains("dark") && !Contains("Foyer Bar"));
  CHECK_THAT(reply("north. west. put cloak on hook. look"), Contains("On the small brass hook"));
}

TEST_CASE("two imports of one story are different games, each with an IFID of its own") {
  const ScratchFolder folder;
  const auto ifid_of_import = [&](const char* name) {
    return load_cartridge(folder.write(name, draft_port(tutorial_story())))->label().ifid;
  };
  const std::string first = ifid_of_import("first.yaml");
  CHECK(first.size() == 36);
  CHECK(ifid_of_import("second.yaml") != first);
}

TEST_CASE("inspect shows the routine that holds an address, with its objects and actions by name") {
  const auto story = shared_path("stories/zork1.z3");
  if (skipped_without(story)) return;
  CHECK_THAT(inspect_routine(story, "$0AE74", InspectionForm::text),
             Contains("is property 17 of <55 carpet>") &&
                 Contains("je action (103: push) (90: move)") &&
                 Contains("clear_attr <240 trap door> hidden:7") && Contains("print ~t019e9 \""));
}

TEST_CASE(
    "inspect shows callers, globals and tables, and refuses an address that is in no routine") {
  CHECK_THAT(inspect_story(tutorial_story(), {"code", "globals", "tables"}, InspectionForm::text),
             Contains("\nG0A  ") && Contains("  set by $") && Contains("\ntable $") &&
                 Contains("\n  called by $"));
  CHECK_THROWS_WITH(inspect_routine(tutorial_story(), "10", InspectionForm::text),
                    Contains("no routine holds $00010"));
  CHECK_THROWS_WITH(inspect_routine(tutorial_story(), "lamp", InspectionForm::text),
                    Contains("not an address"));
}

}  // namespace
}  // namespace twinlamp::testing
