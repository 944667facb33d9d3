// Inspecting, importing and borrowing, on our own story and on other people's where they are there.
#include <set>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "port_checks.hpp"
#include "support/editing.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/authoring/porting/importing.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

fs::path zork() { return shared_path("stories/zork1.z3"); }

std::string inspected(const fs::path& story, std::string_view part) {
  return inspect_story(story, {part}, InspectionForm::text);
}

std::string without_file(std::string draft) {
  return replaced(std::move(draft), "file:", "# file:");
}

TEST_CASE("inspect shows an Inform story's parts") {
  CHECK_THAT(inspected(tutorial_story(), "header"), Contains("990001") && Contains("Inform"));
  CHECK_THAT(inspected(tutorial_story(), "objects"),
             Contains(" description: ") && Contains(" scenery"));
  CHECK_THAT(inspected(tutorial_story(), "dictionary"), Contains("  examine  "));
  CHECK_THAT(inspected(tutorial_story(), "grammar"),
             Contains("* multiinside from/off noun -> action"));
  CHECK_THAT(inspected(tutorial_story(), "code"), Contains("call_vs $") && Contains("?~$"));
  CHECK_THAT(inspect_story(tutorial_story(), {"header"}, InspectionForm::json),
             Catch::StartsWith(R"({"header":{"version":5,)"));
}

TEST_CASE("inspect reads Infocom's grammar") {
  if (skipped_without(zork())) return;
  CHECK_THAT(inspected(zork(), "grammar"),
             Contains("* noun(attribute 17, in room, inside room, many) -> action 96"));
}

TEST_CASE("every string that a story prints is among those found in it") {
  const auto story = load_cartridge(tutorial_story());
  std::set<PassageId> found;
  for (const Passage& passage : story->passages()) found.insert(passage.id);
  const auto session = story->open({.seed = 1, .trace = true});
  std::set<PassageId> printed;
  session->start();
  for (const ScriptLine& line : load_script(source_path("stories/tutorial-z/walkthrough.txt"))) {
    for (const PassageId id : session->send(Line{line.text}).passages) printed.insert(id);
  }
  CHECK(printed.size() > 50);
  CHECK(std::ranges::includes(found, printed));
}

/// Walks every exit that it can, taking all that it can. Counts the rooms, and those with things.
std::pair<std::size_t, int> roam(const Cartridge& cartridge) {
  const auto session = cartridge.open({.seed = 1});
  session->start();
  session->send(Line{"take lamp. turn on lamp"});
  std::set<std::string> rooms{session->room_id()};
  int takings = 0;
  for (std::vector waiting{session->snapshot()}; !waiting.empty();) {
    const Snapshot room = waiting.back();
    waiting.pop_back();
    session->restore(room);
    const std::vector<GameObject> before = session->objects();
    session->send(Line{"take all"});
    takings +=
        std::ranges::equal(before, session->objects(), {}, &GameObject::parent, &GameObject::parent)
            ? 0
            : 1;
    for (const char* way : {"n", "s", "e", "w", "ne", "nw", "se", "sw", "u", "d", "in", "out"}) {
      session->restore(room);
      session->send(Line{way});
      if (rooms.insert(session->room_id()).second) waiting.push_back(session->snapshot());
    }
  }
  return {rooms.size(), takings};
}

TEST_CASE("an imported story loads, and can be walked and its things taken") {
  const auto [story, least_rooms] = GENERATE(table<fs::path, std::size_t>({
      {tutorial_story(), 5},
      {shared_path("stories/zork3.z3"), 27},  // The rest are behind doors and puzzles.
      {shared_path("stories/advent.z3"), 110},
      {shared_path("stories/advent.z5"), 110},
  }));
  if (skipped_without(story)) return;
  const ScratchFolder folder;
  const auto [rooms, takings] = roam(*load_cartridge(folder.write("port.yaml", draft_port(story))));
  CAPTURE(story, rooms, takings);
  CHECK(rooms >= least_rooms);
  CHECK(takings >= 2);
}

TEST_CASE("a port names the story's strings, and puts them together") {
  const Passage passage = load_cartridge(tutorial_story())->passages().back();
  const auto address = static_cast<std::uint32_t>(passage.id);
  const ScratchFolder folder;
  folder.write("world.yaml", draft_port(tutorial_story()));
  folder.write("more.yaml", fmt::format("borrow: {{strings: {{shout(n): ${:X} n !}}}}\n"
                                        "rules: [{{instead: jump, tell: shout(2)}}]",
                                        address));
  const auto session = load_cartridge(folder.path())->open();
  session->start();
  CHECK_THAT(session->send(Line{"jump"}).main.text, Contains(passage.text + "2!"));
}

TEST_CASE("a mistake in the borrow key is reported with its place") {
  const auto [mistake, message] = GENERATE(table<std::string, std::string>({
      {"thnigs: {}", "more.yaml:1:10: unknown key \"thnigs\""},
      {"things: {moon: 9999}", "more.yaml:1:19: the story has no object 9999"},
      {"things: {moon: soon}", "more.yaml:1:19: the story lacks the object \"moon\""},
      {"properties: {smell: txet 3}", "unknown way to read a property \"txet\""},
      {"strings: {moon: $1}", "more.yaml:1:26: no string of the story starts at $1"},
      {"grammar: {walking: go}", "this is Inform's"},
  }));
  const ScratchFolder folder;
  folder.write("world.yaml", draft_port(tutorial_story()));
  folder.write("more.yaml", "borrow: {" + mistake + "}");
  CHECK_THROWS_WITH(load_cartridge(folder.path()), Contains(message));
}

TEST_CASE(
    "a port gets its story from --story, the other side or the shelf, or says what it needs") {
  const ScratchFolder home;
  const std::string port = home.write("port.yaml", without_file(draft_port(tutorial_story())));
  const std::string story = tutorial_story();
  const auto run = [&](std::vector<std::string> words) {
    return run_twinlamp(std::move(words), "", home.path());
  };

  const Outcome missing = run({"run", port});
  CHECK(missing.exit_code == 2);
  CHECK_THAT(missing.errors, Contains("release 1, serial 990001") && Contains("twinlamp add"));
  CHECK_THAT(run({"run", port, "--story", probe_story()}).errors, Contains("probe.z5 is release"));
  std::string altered = read_file(story);
  altered[altered.size() / 2] ^= 1;
  CHECK_THAT(run({"run", port, "--story", home.write("a.z5", altered)}).errors,
             Contains("altered"));

  CHECK(run({"run", port, "--story", story}).exit_code == 0);
  CHECK(run({"compare", story, port, "--explore", "1"}).exit_code == 1);
  REQUIRE(run({"add", home.write("copy.z5", read_file(story))}).exit_code == 0);
  CHECK(run({"run", port}).exit_code == 0);
}

TEST_CASE("import writes a folder, but never over a world") {
  const ScratchFolder folder;
  const std::vector<std::string> command{"import", tutorial_story(), folder.path() / "new port"};
  CHECK(run_twinlamp(command).exit_code == 0);
  CHECK(run_twinlamp({"run", command.back()}).exit_code == 0);
  CHECK_THAT(run_twinlamp(command).errors, Contains("there already"));
}

TEST_CASE("without Zork, its port says where to get it") {
  CHECK_THAT(run_twinlamp({"run", "zork1-native"}).errors,
             Contains("release 119") && Contains("MIT") && Contains("historicalsource/zork1"));
}

ComparisonPlan zork_beside_its_port(std::uint32_t first_seed, std::uint32_t last_seed) {
  static const Both<Side> sides =
      load_sides({{{"story", zork()}, {"port", source_path("stories/zork1-native")}}});
  return {.sides = sides,
          .first_seed = first_seed,
          .last_seed = last_seed,
          .terms = {.status = true, .dice = true}};
}

TEST_CASE("the port of Zork matches the story draw for draw, whether it is won or lost", "[long]") {
  if (skipped_without(zork())) return;
  ComparisonPlan plan = zork_beside_its_port(11, 13);
  plan.scripts.push_back({"walkthrough", load_script(shared_path("playthroughs/zork1.commands"))});
  CHECK(compare(plan).passed());
  // None of the known differences is near enough to the walkthrough to be met on these seeds.
  check_exploring(plan, 3000);
}

TEST_CASE("the port of Zork differs from the story where the manual says that it does") {
  if (skipped_without(zork())) return;
  ComparisonPlan plan = zork_beside_its_port(1, 1);
  plan.scripts.push_back({"script", parse_script("look\nagain. frob lamp\nopen mailbox\n#record")});
  plan.expectations = parse_expectations(
      "> again. frob lamp: the story garbles a word that it quotes after AGAIN\n"
      "> #record: the port leaves recording to Twinlamp\n",
      "known");
  const Comparison comparison = compare(plan);
  CHECK(comparison.tally.expected == 2);
  CHECK(comparison.passed());
}

/// What the session writes if it is saved now.
std::string save_of(Session& session) {
  session.send(Line{"save"});
  return std::get<FileWait>(session.wait()).contents;
}

TEST_CASE("a save that the first release made of Zork opens with all that it holds") {
  if (skipped_without(zork())) return;
  const auto port = zork_beside_its_port(1, 1).sides[1].cartridge;
  // These are the commands that the save was made after.
  const auto played = port->open({.seed = 12});
  played->start();
  Script script = load_script(shared_path("playthroughs/zork1.commands"));
  script.resize(330);
  for (const ScriptLine& line : script) played->send(Line{line.text});
  for (const char* line : {"jump", "hello", "kick lamp", "take me", "take ground", "open"}) {
    played->send(Line{line});
  }
  const auto restored = port->open();
  restored->start();
  restored->send(Line{"restore"});
  restored->send(
      FileAnswer{true, read_file(source_path("tests/session/porting/zork1-format-1.save"))});
  CHECK(restored->status().score == 271);
  CHECK(save_of(*restored) == save_of(*played));
}

TEST_CASE(
    "the early parser keeps its question through a move, and asks about the first noun first") {
  if (skipped_without(zork())) return;
  const auto [parser, is_early] =
      GENERATE(table<std::string, bool>({{"early", true}, {"late", false}}));
  const ScratchFolder folder;
  const fs::path world = folder.write(
      "w.yaml",
      fmt::format("uses: '{}'\nborrow: {{grammar: {{parser: {}}}}}\n"
                  "things: {{lamp: {{in: west_of_house}}, dead_lantern: {{in: west_of_house}}, "
                  "knife: {{in: west_of_house}}, rusty_knife: {{in: west_of_house}}}}",
                  source_path("stories/zork1-native").string(), parser));
  const auto session = load_cartridge(world, {.story = {zork()}})->open();
  session->start();
  const auto reply = [&](const char* line) { return session->send(Line{line}).main.text; };
  CHECK_THAT(reply("hit lantern with knife"), Contains(is_early ? "brass lantern" : "rusty knife"));
  reply("smell");
  reply("north");
  CHECK((reply("house").find("white house") != std::string::npos) == is_early);
}

TEST_CASE("the port of Zork matches the story on our own scripts") {
  if (skipped_without(zork())) return;
  check_scripts_in(source_path("stories/zork1-native/scripts"), zork_beside_its_port(1, 1), 2500);
}

}  // namespace
}  // namespace twinlamp::testing
