// `twinlamp test`: runs RegTest files and blessed transcripts.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/reports/test_report.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/named_file.hpp"
#include "twinlamp/session/text/counting.hpp"

namespace twinlamp::frontends {
namespace {

/// A file that cannot be used does not keep the others from running.
FileResults run_file(const std::filesystem::path& path, const TestOptions& options) {
  FileResults results{path.string()};
  const auto start = std::chrono::steady_clock::now();
  try {
    results.tests = run_test_file(path, options);
  } catch (const BadInput& problem) {
    results.problem = problem.what();
    complain(results.problem);
  }
  results.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  fmt::print("{}", results_text(results, output_style()));
  std::fflush(stdout);
  return results;
}

constexpr FileKind junit_report{"a JUnit report", [](std::string_view text) {
                                  return text.starts_with('<') &&
                                         text.find("<testsuite") != std::string_view::npos;
                                }};

/// A misspelt name must not pass for a test that ran.
void refuse_unmatched_names(const std::vector<std::string>& names,
                            const std::vector<FileResults>& files) {
  for (const std::string& name : names) {
    const auto is_named = [&](const TestResult& test) { return names_test(name, test.name); };
    const auto may_hold_it = [&](const FileResults& file) {
      return !file.problem.empty() || std::ranges::any_of(file.tests, is_named);
    };
    if (std::ranges::none_of(files, may_hold_it))
      throw BadInput(fmt::format("--only {}: no test has that name", name));
  }
}

ExitCode sum_up(const std::vector<FileResults>& files) {
  std::size_t passed = 0;
  std::size_t failed = 0;
  bool faulted = false;
  bool unusable = false;
  for (const FileResults& file : files) {
    unusable |= !file.problem.empty();
    for (const TestResult& test : file.tests) {
      ++(test.failures.empty() ? passed : failed);
      faulted |= std::ranges::any_of(test.failures, &TestFailure::fault);
    }
  }
  if (passed + failed > 0) {
    fmt::print("{}: {} passed, {} failed.\n", counted(passed + failed, "test", "tests"), passed,
               failed);
  } else if (!unusable) {
    throw BadInput("there is no test to run");
  }
  if (unusable) return ExitCode::bad_input;
  if (faulted) return ExitCode::faulted;
  return failed > 0 ? ExitCode::differences : ExitCode::done;
}

ExitCode run_tests(const Arguments& arguments) {
  TestOptions options{.seed = arguments.seed(),
                      .names = arguments.texts("only"),
                      .max_steps = arguments.max_steps().value_or(default_max_steps),
                      .bless = arguments.has("bless"),
                      .loading = arguments.loading(),
                      .find_game = find_cartridge};
  if (const auto game = arguments.text("game")) {
    options.cartridge = load_cartridge(find_cartridge(*game), options.loading);
  }
  const std::optional<std::string> junit = arguments.text("junit");
  if (junit) refuse_other_kind(*junit, junit_report);
  std::vector<FileResults> files;
  for (const std::string& operand : arguments.operands()) {
    for (const std::filesystem::path& path : test_files_in(operand)) {
      files.push_back(run_file(path, options));
    }
  }
  if (junit) write_named_file(*junit, junit_report, results_junit(files));
  refuse_unmatched_names(options.names, files);
  return sum_up(files);
}

}  // namespace

Command test_command() {
  return {
      .name = "test",
      .operands = "FILE...",
      .summary =
          "Run RegTest files and blessed transcripts.\n"
          "A folder stands for the .regtest and .transcript files under it.",
      .fewest_operands = 1,
      .most_operands = Command::any_number,
      .flags = {{"game", "CARTRIDGE", "test this, whatever the files name"},
                {"seed", "N", "seed the dice (default: the file's seed, or 1)"},
                story_flag,
                language_flag,
                {"only", "NAME", "run only the tests of this name or wildcard; may be repeated"},
                {"bless", "", "rewrite each transcript with what the game says now"},
                max_steps_flag,
                {"junit", "FILE", "also write the results as JUnit XML"}},
      .run = run_tests};
}

}  // namespace twinlamp::frontends
