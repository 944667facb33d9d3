// Times `twinlamp compare` beside running its two sides alone, and shows how it grows.
#include <string>

#include <fmt/core.h>

#include "bench/timing.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

/// A script of that many turns, which goes round and round the lines of another.
std::string repeated(const Script& lines, std::size_t turns) {
  Script script;
  for (std::size_t turn = 0; turn < turns; ++turn) script.push_back(lines[turn % lines.size()]);
  return script_text(script);
}

Task twinlamp_task(std::vector<std::string> words, const fs::path& output = "/dev/null",
                   int expected_code = 0) {
  words.insert(words.begin(), build_path("twinlamp"));
  words.insert(words.end(), {"--seed", "1"});
  return program_task({.words = words, .output = output}, expected_code);
}

void time_comparing(const std::string& a, const std::string& b, const Script& lines,
                    std::size_t turns) {
  const ScratchFolder folder;
  const std::string script = folder.write("script", repeated(lines, turns));
  const std::string transcript = folder.path() / "transcript";
  twinlamp_task({"run", a, "--script", script}, transcript)();
  const auto seconds = best_seconds(
      {twinlamp_task({"run", a, "--script", script}), twinlamp_task({"run", b, "--script", script}),
       twinlamp_task({"compare", a, b, "--script", script}),
       twinlamp_task({"compare", a, transcript})},
      3);
  fmt::print(
      "{:>7} turns: compare {:.2f}x the two runs, {:.1f} us a turn; with a transcript {:.2f}x one "
      "run; peak {:.0f} MB\n",
      turns, seconds[2] / (seconds[0] + seconds[1]), seconds[2] * 1e6 / static_cast<double>(turns),
      seconds[3] / seconds[0], peak_megabytes());
}

void time_zork() {
  const std::string story = shared_path("stories/zork1.z3");
  if (skipped_without(story)) return;
  fmt::print("Zork I with itself\n");
  const Script lines = parse_script(
      "n\nopen window\ne\nlook\ninventory\ns\nw\nopen mailbox\nclose mailbox\nscore\n");
  for (const std::size_t turns : {2000, 20'000, 200'000}) {
    time_comparing(story, story, lines, turns);
  }

  const std::string script = shared_path("playthroughs/zork1.commands");
  const ScratchFolder folder;
  constexpr int story_faulted = 3;  // So long an exploration meets one of Zork's own crashes.
  const auto seconds = best_seconds(
      {twinlamp_task({"compare", story, story, "--script", script, "--explore", "200000"},
                     "/dev/null", story_faulted),
       twinlamp_task({"compare", story, story, "--script",
                      folder.write("script", repeated(lines, 200'000))})},
      2);
  fmt::print("Exploring 200000 turns: {:.1f} s, {:.1f}x comparing as many; peak {:.0f} MB\n",
             seconds[0], seconds[0] / seconds[1], peak_megabytes());
}

}  // namespace
}  // namespace twinlamp::testing

int main() { twinlamp::testing::time_zork(); }
