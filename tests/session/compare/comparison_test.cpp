#include "twinlamp/session/transcripts/compare/comparison.hpp"

#include <catch2/catch.hpp>

#include "support/editing.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

Side probe() { return {"probe", load_cartridge(probe_story())}; }

Side saved(const std::string& text) {
  return {"saved", nullptr, std::make_shared<Transcript>(parse_transcript(text, "saved"))};
}

ComparisonPlan plan_of(const Side& a, const Side& b, std::uint32_t seed = 1) {
  return {.sides = {a, b}, .first_seed = seed, .last_seed = seed};
}

std::string probe_transcript(const std::string& script) {
  return play_transcript(*probe().cartridge, parse_script(script), {.session = {.seed = 1}});
}

std::vector<std::size_t> differing_turns(const ComparisonPlan& plan) {
  std::vector<std::size_t> turns;
  const Comparison comparison = compare(plan);
  for (const Difference& difference : comparison.runs[0].differences) {
    turns.push_back(difference.turn);
  }
  return turns;
}

using Turns = std::vector<std::size_t>;

TEST_CASE("only white space and wrapping are ignored, unless more is asked for") {
  CHECK(same_text("a  north-south path\n\n>", "\na north-\nsouth\n  path > "));
  CHECK_FALSE(same_text("a white house", "a whitehouse"));
  CHECK_FALSE(same_text("Taken.", "taken."));
  CHECK_FALSE(same_text("Taken.", "Taken. Ouch."));
  CHECK(same_text("CAFÉ", "café", {.ignore_case = true}));
  CHECK(same_text("“It’s”", "'It's'", {.ignore_quotes = true}));
  const Leniency masks{.masks = {Pattern(R"(Release \d+)"), Pattern("^A bird.*")}};
  CHECK(same_text("Release 1 here\nA bird sings.\n>", "Release\n22 here\n>", masks));
  CHECK_FALSE(same_text("Release 1 here", "Release 2 there", masks));
  CHECK_THROWS_WITH(Pattern("(x"), Contains("'(x'"));
}

TEST_CASE("the changed words are marked, and a word that wrapping broke is not") {
  const WordDiff diff = diff_words("one red lamp", "one pale blue\nlamp too");
  CHECK(diff.a == std::vector<Span>{{4, 7}});
  CHECK(diff.b == std::vector<Span>{{4, 13}, {19, 22}});
  CHECK(diff_words("a north-south lamp", "a north-\nsouth lamp").b.empty());
}

TEST_CASE("a transcript is read the same however it was saved") {
  const std::string clean =
      probe_transcript("count\nquote\nask\nyes\nkey\nx\nkey\n\n\nsave\nslot\nroll\n");
  const std::vector<std::string> variants{clean,
                                          "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n"),
                                          replaced(clean, "\n\n>", "\n\n> "),
                                          replaced(clean, "\n\n", "\n"),
                                          replaced(clean, "ready, and", "ready,\nand") + "\n\n",
                                          replaced(clean, ">", "\x1B[1;32m>\x1B[0m"),
                                          replaced(clean, "You roll", "You\u00A0roll"),
                                          clean.substr(0, clean.size() - 1),
                                          "Using normal formatting.\nLoading probe.z5.\n" + clean};
  for (const std::string& text : variants) {
    CAPTURE(text);
    const Comparison comparison = compare(plan_of(probe(), saved(text)));
    CHECK(comparison.tally.same == 13);
    CHECK(comparison.passed());
  }
}

TEST_CASE("a changed reply does not throw the later ones out of step") {
  const std::string clean = probe_transcript("count\nquote\nask\nyes\ncount\n");
  const auto with = [&](const char* from, const char* to) {
    return differing_turns(plan_of(saved(replaced(clean, from, to)), probe()));
  };
  CHECK(with("note says", "sign says") == Turns{2});
  CHECK(with("no more", "no less") == Turns{2});
  CHECK(with(">ask\n", ">ask\nWell.\n") == Turns{3});
  CHECK(with("Good.", "") == Turns{4});
  CHECK(differing_turns(plan_of(saved(clean), saved(replaced(clean, "note", "sign")))) == Turns{2});
}

TEST_CASE("a command that was itself wrapped is read whole when a script gives it") {
  const std::string script = "count\ncount the stairs again\ncount\n";
  ComparisonPlan plan =
      plan_of(probe(), saved(replaced(probe_transcript(script), "the stairs", "the\nstairs")));
  plan.scripts = {{"script", parse_script(script)}};
  CHECK(compare(plan).tally.same == 4);
  CHECK(compare(plan).passed());
}

TEST_CASE("a transcript that cannot be compared is refused with the reason") {
  const std::string clean = probe_transcript("count\ncount\ncount\n");
  for (const std::string& late :
       {clean.substr(clean.find("1\n")), "Start of a transcript.\n" + clean}) {
    CHECK_THROWS_WITH(compare(plan_of(probe(), saved(late))),
                      Contains("saved: ") && Contains("mid-game"));
  }
  CHECK_THROWS_WITH(compare(plan_of(probe(), saved("\n>"))), Contains("no replies"));
  CHECK_THROWS_WITH(saved("Fine\ncaf\xE9\n"), Contains("saved:2: "));

  ComparisonPlan unechoed = plan_of(probe(), saved(replaced(clean, ">count", ">")));
  CHECK_THROWS_WITH(compare(unechoed), Contains("--script"));
  unechoed.scripts = {{"script", parse_script("count\ncount\ncount\n")}};
  CHECK(compare(unechoed).tally.same == 4);

  ComparisonPlan other_script = plan_of(probe(), saved(clean));
  other_script.scripts = {{"script", parse_script("count\nroll\n")}};
  CHECK_THROWS_WITH(compare(other_script), Contains("command 2"));
}

TEST_CASE("a game that ends before its transcript does differs from it") {
  const Comparison comparison =
      compare(plan_of(probe(), saved(probe_transcript("quit\n") + "\n>count\n1\n")));
  CHECK_FALSE(comparison.passed());
  CHECK(comparison.runs[0].cut_short);
}

TEST_CASE("an expected difference passes, and one that no longer differs fails") {
  ComparisonPlan plan =
      plan_of(probe(), saved(replaced(probe_transcript("count\nquote\n"), "note", "sign")));
  for (const char* line : {"turn 2: why", "seed 1, turn 2: why", "> Quote: why",
                           "\u00A0turn\u00A02:\u00A0why", "# All:\n/sig[n]/: why"}) {
    plan.expectations = parse_expectations(line, "known");
    CHECK(compare(plan).passed());
    CHECK(compare(plan).tally.expected == 1);
  }
  plan.expectations = parse_expectations("turn 2: why\n> count: mended since\n", "known");
  const Comparison comparison = compare(plan);
  REQUIRE(comparison.stale.size() == 1);
  CHECK(comparison.stale[0]->place == "known:2");
  CHECK_FALSE(comparison.passed());
  CHECK_THROWS_WITH(parse_expectations("\nturn 2\n", "known"),
                    Contains("known:2: ") && Contains("reason"));
}

TEST_CASE("the shared transcripts agree on their seeds, and first differ at the troll on another") {
  if (skipped_without(shared_path("playthroughs"))) return;
  const auto zork = [](const char* transcript, std::uint32_t seed) {
    const auto sides = load_sides({{{"zork1", shared_path("stories/zork1.z3")},
                                    {transcript, shared_path("playthroughs") / transcript}}});
    return differing_turns(plan_of(sides[0], sides[1], seed));
  };
  CHECK(zork("zork1-seed1.transcript", 1).empty());
  CHECK(zork("zork1-seed12.transcript", 12).empty());
  CHECK(zork("zork1-seed12.transcript", 1).front() == 28);
}

TEST_CASE("Zork I agrees with what dfrotz wraps at 60 columns") {
  const auto story = shared_path("stories/zork1.z3");
  if (skipped_without(story) || skipped_without(dfrotz)) return;
  const std::string commands = read_file(shared_path("playthroughs/zork1.commands"));
  std::string text = run_program({dfrotz, "-m", "-w", "60", "-s", "12", story}, commands).output;
  // dfrotz leaves the echo to a terminal.
  std::size_t at = 0;
  for (const ScriptLine& line : parse_script(commands)) {
    at = text.find("\n>", at) + 2;
    text.insert(at, line.text + '\n');
  }
  const Comparison comparison = compare(plan_of({"zork", load_cartridge(story)}, saved(text), 12));
  CHECK(comparison.tally.same == 397);
  CHECK(comparison.passed());
}

}  // namespace
}  // namespace twinlamp::testing
