// `twinlamp check`: finds a world's mistakes without playing it, and says what its tests miss.
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/authoring/checks/checks.hpp"
#include "twinlamp/session/authoring/checks/coverage.hpp"
#include "twinlamp/session/authoring/translation/translations.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

void print(const Finding& finding, std::string_view lead = "") {
  fmt::print("{}\n", printable(fmt::format("{}: {}{}", finding.place, lead, finding.message)));
}

/// Gives how many parts the tests never reach.
std::size_t report_unreached(const Coverage& coverage) {
  std::size_t unreached = 0;
  std::string summary;
  for (const auto& [name, total, missed] : coverage.so_far()) {
    for (const Finding& part : missed) print(part, "no test reaches ");
    unreached += missed.size();
    summary += fmt::format("{}{} of {} {}", summary.empty() ? "" : ", ", total - missed.size(),
                           total, name);
  }
  fmt::print("The tests reach {}.\n", summary);
  return unreached;
}

ExitCode check(const Arguments& arguments) {
  const std::filesystem::path world = arguments.cartridge();
  const LoadOptions options = arguments.loading();
  const std::vector<Finding> findings = check_world(world, options);
  for (const Finding& finding : findings) print(finding);
  for (const Finding& note : unnamed_nouns(world, options)) print(note, "note: ");
  for (const auto& language : translation::completeness(world, options.story))
    fmt::print("{}\n", printable(describe(language)));
  std::size_t problems = findings.size();
  bool rule_failed = false;
  if (arguments.has("coverage")) {
    Coverage coverage(world, options);
    for (const std::string& tests : arguments.texts("coverage")) coverage.play(tests);
    for (const std::string& failure : coverage.failures()) complain("a rule failed: " + failure);
    rule_failed = !coverage.failures().empty();
    problems += coverage.failures().size() + report_unreached(coverage);
  }
  if (problems == 0) {
    fmt::print("No problems found.\n");
    return ExitCode::done;
  }
  fmt::print("{} found.\n", counted(problems, "problem", "problems"));
  return rule_failed ? ExitCode::faulted : ExitCode::differences;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "WORLD",
          .summary = "Find a world's mistakes, and what its tests never reach.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {{"coverage", "TESTS",
                     "play this script, test file or folder of them, and list what they never "
                     "reach; may be repeated"},
                    story_flag},
          .run = check};
}

}  // namespace twinlamp::frontends
