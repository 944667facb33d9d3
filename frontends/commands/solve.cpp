// `twinlamp solve`: searches a world for its endings and its dead ends.
#include <algorithm>
#include <array>
#include <cstdio>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/json/reply_json.hpp"
#include "twinlamp/frontends/reports/progress_line.hpp"
#include "twinlamp/session/authoring/solving/solver.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::frontends {
namespace {

using Stop = SolveReport::Stop;

constexpr std::uint64_t worth_showing = 100'000;

/// Standard output is kept for the commands.
template <class... Values>
void tell(fmt::format_string<Values...> format, Values&&... values) {
  fmt::print(stderr, "{}\n", printable(fmt::format(format, std::forward<Values>(values)...)));
}

/// Such as "1 command" and "2 commands".
std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void tell_endings(const SolveReport& report, const Solution* printed, std::uint32_t seed) {
  for (const Solution& solution : report.solutions) {
    tell("Reached {} ({}) in {}{}{}", solution.ending, solution.won ? "a win" : "no win",
         count_of(solution.commands.size(), "command"),
         solution.needs_seed ? fmt::format(", with --seed {}", seed) : "",
         &solution == printed ? "." : fmt::format(": {}", fmt::join(solution.commands, "; ")));
  }
  for (const std::string& ending : report.endings_not_found) tell("Not reached: {}.", ending);
}

void tell_problems(const SolveReport& report) {
  for (const auto& commands : report.dead_ends)
    tell("Dead end after: {}", fmt::join(commands, "; "));
  for (const auto& commands : report.doubts)
    tell("No win was found, though there may be one, after: {}", fmt::join(commands, "; "));
  for (const auto& [message, commands] : report.failed_rules)
    tell("A rule failed ({}) after: {}", message, fmt::join(commands, "; "));
}

bool is_won(const SolveReport& report) {
  return std::ranges::any_of(report.solutions, &Solution::won);
}

void tell_detours(const SolveReport& report) {
  if (report.detours == 0)
    return tell("It found no detour from the win, and so did not look for dead ends.");
  tell("It looked for dead ends after {}{} from a win. There may be {}.",
       report.detours_tried < report.detours ? fmt::format("{} of ", report.detours_tried) : "",
       count_of(report.detours, "detour"), report.dead_ends.empty() ? "some elsewhere" : "others");
  if (report.detours_tried < report.detours) tell("With a larger --budget it would look at more.");
}

void tell_verdict(const SolveReport& report) {
  if (report.cannot_be_won) {
    return tell("Proved: the world cannot be won, whatever is typed and however the dice fall.");
  }
  tell("The search {} ({}, {}).",
       report.stop == Stop::every_ending_found ? "stopped with every ending found"
       : report.stop == Stop::budget_spent     ? "stopped at its budget"
                                               : "ran out of commands to try",
       count_of(report.total.states, "state"), count_of(report.total.turns, "turn"));
  if (is_won(report)) {
    tell_detours(report);
  } else {
    tell("It did not find a win. There is no proof that there is none, because {}.",
         report.obstacle_to_proof);
  }
  if (is_won(report) && report.endings_not_found.empty() && report.doubts.empty()) return;
  tell("It did not try:");
  for (const std::string& phrase : report.not_tried) tell("  {}", phrase);
}

Json solve_json(const SolveReport& report, std::uint32_t seed) {
  constexpr std::array stops{"every_ending_found", "budget_spent", "out_of_moves"};
  Json endings = Json::array();
  for (const auto& [ending, won, commands, needs_seed] : report.solutions) {
    endings.push_back(
        {{"ending", ending}, {"won", won}, {"commands", commands}, {"needs_seed", needs_seed}});
  }
  Json failures = Json::array();
  for (const auto& [message, commands] : report.failed_rules)
    failures.push_back({{"message", message}, {"commands", commands}});
  return {{"verdict", is_won(report)         ? "won"
                      : report.cannot_be_won ? "cannot_be_won"
                                             : "no_win_found"},
          {"no_proof_because",
           report.obstacle_to_proof.empty() ? Json() : Json(report.obstacle_to_proof)},
          {"seed", seed},
          {"endings", endings},
          {"endings_not_reached", report.endings_not_found},
          {"dead_ends", report.dead_ends},
          {"no_win_found_after", report.doubts},
          {"detours", report.detours},
          {"detours_tried", report.detours_tried},
          {"failed_rules", failures},
          {"stopped", stops.at(static_cast<std::size_t>(report.stop))},
          {"not_tried", report.not_tried},
          {"states", report.total.states},
          {"turns", report.total.turns}};
}

ExitCode solve_world(const Arguments& arguments) {
  SolveOptions options;
  options.seed = arguments.seed().value_or(options.seed);
  options.budget = arguments.number("budget", 1, 1'000'000'000);
  options.story = arguments.loading().story;
  if (const std::optional<std::string> script = arguments.text("script")) {
    options.walkthrough.emplace();
    for (const ScriptLine& line : load_script(*script)) options.walkthrough->push_back(line.text);
  }
  const std::optional<std::string> wanted = arguments.text("ending");
  const SolveReport report = [&] {
    ProgressLine progress;
    options.on_progress = [&](const SolveProgress& now) {
      if (now.turns < worth_showing) return;
      progress.show(fmt::format("Searched {} turns: {}, {}", now.turns,
                                count_of(now.states, "state"), count_of(now.endings, "ending")));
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
  if (arguments.has("json")) {
    std::string line;
    append_json_line(line, solve_json(report, options.seed));
    fmt::print("{}", line);
  } else {
    if (printed != nullptr) fmt::print("{}\n", fmt::join(printed->commands, "\n"));
    std::fflush(stdout);
    tell_endings(report, printed, options.seed);
    tell_problems(report);
    tell_verdict(report);
  }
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
                    {"script", "FILE", "look for dead ends beside this walkthrough"},
                    {"json", "", "print the whole report as one JSON object"},
                    {"seed", "N", "seed the dice (default: 1)"},
                    story_flag},
          .run = solve_world};
}

}  // namespace twinlamp::frontends
