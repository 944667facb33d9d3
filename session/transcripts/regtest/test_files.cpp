#include "twinlamp/session/transcripts/regtest/test_files.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <fnmatch.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/compare/comparison.hpp"
#include "twinlamp/session/transcripts/regtest/regtest_runner.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t default_seed = 1;

/// A game is named from the test file's folder. With no name, it is the world that holds the file.
std::shared_ptr<const Cartridge> load_game(const fs::path& file, const std::string& name,
                                           const TestOptions& options) {
  const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
  if (name.empty()) {
    for (const fs::path& around : {folder, folder.parent_path()}) {
      if (is_world_folder(around)) return load_cartridge(around, options.loading);
    }
    throw BadInput(fmt::format(
        "{}: names no game; start it with '** game: CARTRIDGE', or use --game", file.string()));
  }
  try {
    return load_cartridge(
        is_there(folder / name) ? (folder / name).lexically_normal() : options.find_game(name),
        options.loading);
  } catch (const BadInput& problem) {
    throw BadInput(fmt::format("{}: {}", file.string(), problem.what()));
  }
}

bool is_regtest(const fs::path& path, const std::string& text) {
  if (is_test_file(path)) return extension_of(path) == ".regtest";
  TextLines lines(path.string(), text);
  while (const auto line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty() || content.starts_with('#') || parse_setting(content)) continue;
    return content.starts_with('*') && !content.ends_with('*');
  }
  return false;
}

bool is_chosen(const regtest::Test& test, const std::vector<std::string>& names) {
  if (names.empty()) return !test.is_partial();
  return std::ranges::any_of(names, [&](const std::string& name) {
    return name == test.name ||
           (!test.is_partial() && fnmatch(name.c_str(), test.name.c_str(), 0) == 0);
  });
}

std::vector<TestResult> run_regtest(const fs::path& path, std::string text,
                                    const TestOptions& options) {
  const regtest::File file = regtest::parse(std::move(text), path.string());
  std::map<std::string, std::shared_ptr<const Cartridge>> games;
  std::vector<TestResult> results;
  for (const regtest::Test& test : file.tests) {
    if (!is_chosen(test, options.names)) continue;
    auto& game = games[test.settings.game];
    if (!game) {
      game = options.cartridge ? options.cartridge : load_game(path, test.settings.game, options);
    }
    const std::uint32_t seed = options.seed.value_or(test.settings.seed.value_or(default_seed));
    results.push_back(regtest::run(file, test, *game,
                                   {.session = {.seed = seed}, .max_steps = options.max_steps}));
  }
  return results;
}

void bless(const fs::path& path, const ComparisonPlan& plan, const Run& run) {
  const Transcript& old = *plan.sides[0].transcript;
  Script script;
  for (const PlayedTurn& turn : run.turns) {
    if (turn.input) script.push_back(*turn.input);
  }
  // The last setting is the one that holds.
  std::string text = old.header;
  if (run.seed != old.seed.value_or(default_seed)) text += fmt::format("** seed: {}\n", run.seed);
  if (!text.empty()) text += '\n';
  text += play_transcript(*plan.sides[1].cartridge, script,
                          {.session = {.seed = run.seed}, .max_steps = plan.terms.max_steps});
  if (!text.ends_with('\n')) text += '\n';
  replace_file(path, text);
}

TestResult run_transcript(const fs::path& path, std::string text, const TestOptions& options) {
  const auto transcript =
      std::make_shared<const Transcript>(parse_transcript(std::move(text), path.string()));
  const std::uint32_t seed = options.seed.value_or(transcript->seed.value_or(default_seed));
  const auto game =
      options.cartridge ? options.cartridge : load_game(path, transcript->game, options);
  const ComparisonPlan plan{
      .sides = {Side{path.string(), nullptr, transcript}, Side{"the game", game}},
      .first_seed = seed,
      .last_seed = seed,
      .terms = {.max_steps = options.max_steps},
      .keep_turns = options.bless,
      .refuse_unfit_transcript = false};
  const Run run = std::move(compare(plan).runs.front());
  TestResult result{path.stem().string()};
  if (run.differences.empty()) return result;

  const Difference& last = run.differences.back();
  if (last.fault || (options.bless && run.cut_short)) {
    const char* consequence = last.fault ? "" : ", and blessing would lose the commands after it";
    result.failures.push_back(
        {.message = fmt::format("turn {}: {}{}", last.turn, last.answers[1].note, consequence),
         .fault = last.fault});
  } else if (options.bless) {
    bless(path, plan, run);
    result.rewritten = true;
  } else {
    const Difference& first = run.differences.front();
    const std::string turn = turn_name(first.turn, first.input);
    const std::string more =
        run.tally.different > 1 ? fmt::format(", and {} more", run.tally.different - 1) : "";
    result.failures.push_back(
        {.message = fmt::format("{} differs{}", turn, more), .difference = first});
  }
  return result;
}

}  // namespace

std::vector<TestResult> run_test_file(const fs::path& path, const TestOptions& options) {
  std::string text = read_file(path);
  if (is_regtest(path, text)) return run_regtest(path, std::move(text), options);
  if (!is_chosen({path.stem().string()}, options.names) && !options.names.empty()) return {};
  return {run_transcript(path, std::move(text), options)};
}

bool is_test_file(const fs::path& path) {
  return extension_of(path) == ".regtest" || extension_of(path) == ".transcript";
}

std::vector<fs::path> test_files_in(const fs::path& path) {
  if (!is_folder(path)) return {path};
  std::vector<fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(path)) {
    if (is_test_file(file)) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace twinlamp
