// `twinlamp solve`: searches a world for its endings and its dead ends.
#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/reports/progress_line.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

using Extent = SolveReport::Extent;

constexpr std::uint64_t worth_showing = 100'000;

/// Standard output is kept for the commands.
template <class... Values>
void tell(fmt::format_string<Values...> format, Values&&... values) {
  fmt::print(stderr, "{}\n", printable(fmt::format(format, std::forward<Values>(values)...)));
}

void tell_endings(const SolveReport& report, const Solution* printed, std::uint32_t seed) {
  for (const Solution& solution : report.solutions) {
    tell("Reached {} ({}) in {} commands{}{}", solution.ending, solution.won ? "a win" : "no win",
         solution.commands.size(), solution.needs_seed ? fmt::format(", with --seed {}", seed) : "",
         &solution == printed ? "." : fmt::format(": {}", fmt::join(solution.commands, "; ")));
  }
  for (const std::string& ending : report.endings_not_found) tell("Not reached: {}.", ending);
}

void tell_problems(const SolveReport& report) {
  for (const auto& [commands, proved] : report.dead_ends) {
    tell("{} after: {}", proved ? "Dead end" : "Possible dead end (no win was found from there)",
         fmt::join(commands, "; "));
  }
  for (const auto& [message, commands] : report.failed_rules) {
    tell("A rule failed ({}) after: {}", message, fmt::join(commands, "; "));
  }
}

void tell_extent(const SolveReport& report, bool won) {
  const std::string work =
      fmt::format("{} states, {} turns", report.total.states, report.total.turns);
  switch (report.extent) {
    case Extent::exhaustive:
      return tell("The search was exhaustive ({}){}.", work,
                  !won                       ? ": the world cannot be won"
                  : report.dead_ends.empty() ? ": there is no dead end"
                                             : "");
    case Extent::exhaustive_but_for_dice:
      return tell(
          "The search ran out of states ({}), but is not exhaustive: other dice could lead "
          "elsewhere.",
          work);
    case Extent::every_ending_found:
      return tell(
          "The search is not exhaustive: it stopped with every ending found ({}). --budget "
          "searches on.",
          work);
    case Extent::budget_spent:
      return tell("The search is not exhaustive: it stopped at its budget ({}){}.", work,
                  won ? "" : ", with no win");
  }
}

ExitCode solve_world(const Arguments& arguments) {
  SolveOptions options;
  options.seed = arguments.seed().value_or(options.seed);
  options.budget = arguments.number("budget", 1, 1'000'000'000);
  options.story = arguments.loading().story;
  const std::optional<std::string> wanted = arguments.text("ending");
  const SolveReport report = [&] {
    ProgressLine progress;
    options.on_progress = [&](const SolveProgress& now) {
      if (now.turns < worth_showing) return;
      progress.show(fmt::format("Searched {} turns: {} states, {} endings", now.turns, now.states,
                                now.endings));
    };
    return solve_world(arguments.cartridge(), options);
  }();

  const auto chosen = std::ranges::find_if(report.solutions, [&](const Solution& solution) {
    return wanted ? solution.ending == *wanted : solution.won;
  });
  const Solution* printed = chosen == report.solutions.end() ? nullptr : &*chosen;
  if (wanted && printed == nullptr && std::ranges::count(report.endings_not_found, *wanted) == 0) {
    throw BadInput(fmt::format("the world has no ending called '{}'", *wanted));
  }
  if (printed != nullptr) fmt::print("{}\n", fmt::join(printed->commands, "\n"));
  std::fflush(stdout);
  tell_endings(report, printed, options.seed);
  tell_problems(report);
  tell_extent(report, std::ranges::any_of(report.solutions, &Solution::won));
  return printed != nullptr && report.failed_rules.empty() ? ExitCode::done : ExitCode::differences;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "WORLD",
          .summary =
              "Search a world for its endings and dead ends.\n"
              "The winning commands go to standard output, and the report to standard error.",
          .fewest_operands = 1,
          .most_operands = 1,
          .flags = {{"ending", "ID", "print the commands for this ending instead"},
                    {"budget", "TURNS",
                     "search for this many turns (default: 3000000, or fewer once it has won)"},
                    {"seed", "N", "seed the dice (default: 1)"},
                    story_flag},
          .run = solve_world};
}

}  // namespace twinlamp::frontends
