#include "twinlamp/frontends/reports/report.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

constexpr const char* incomplete = "The comparison fails, since not everything was compared.";

std::string title_of(const Difference& difference) {
  if (!difference.input) return "Turn 0: the opening";
  return fmt::format("Turn {}: > {}", difference.turn, input_text(*difference.input));
}

std::string dice_remark(const DiceParting& dice, const Both<std::string>& names) {
  return fmt::format("The dice first parted at {}: {} drew {}, and {} drew {}.",
                     turn_name(dice.turn, dice.input), names[0], describe(dice.draws[0]), names[1],
                     describe(dice.draws[1]));
}

// It rounds down, so that 100% means all.
std::string share(std::size_t part, std::size_t whole) {
  const double fraction = whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
  return fmt::format("{:g}%", std::floor(fraction * 10'000) / 100);
}

std::string tally_line(const Tally& tally) {
  std::string line =
      fmt::format("{} compared: {} same, {} different",
                  counted(tally.compared(), "reply", "replies"), tally.same, tally.different);
  if (tally.expected > 0) line += fmt::format(", {} different as expected", tally.expected);
  return line + '.';
}

Report start_report(const ComparisonPlan& plan, const std::vector<const Expectation*>& stale) {
  Report report{.names = {printable(plan.sides[0].name), printable(plan.sides[1].name)},
                .leniency = plan.terms.leniency};
  for (const Expectation* expectation : stale) {
    report.remarks.push_back(
        printable(fmt::format("{}: this expected difference no longer differs: {}",
                              expectation->place, expectation->text)));
  }
  return report;
}

std::string run_name(const Run& run) {
  return fmt::format("Seed {}{}{}", run.seed, run.script.empty() ? "" : " of ",
                     printable(run.script));
}

void add_only_run(Report& report, const Run& run, std::size_t most_entries) {
  bool dice_told = false;
  for (const Difference& difference : run.differences) {
    if (report.entries.size() == most_entries) break;
    Report::Entry& entry =
        report.entries.emplace_back(Report::Entry{title_of(difference), &difference});
    if (difference.dice && (!dice_told || difference.dice->turn == difference.turn)) {
      entry.remarks.push_back(dice_remark(*difference.dice, report.names));
      dice_told = true;
    }
  }
  if (run.dice && !dice_told) report.remarks.push_back(dice_remark(*run.dice, report.names));
  if (run.tally.different > report.entries.size()) {
    report.remarks.push_back(fmt::format("{} not shown; --limit shows more.",
                                         counted(run.tally.different - report.entries.size(),
                                                 "later difference is", "later differences are")));
  }
  for (const LeftOver& left : run.left_over) report.remarks.push_back(describe(left));
  if (!run.turns.empty()) report.turns = &run.turns;
}

void add_runs(Report& report, const std::vector<Run>& runs, std::size_t most_entries) {
  std::size_t differing = 0;
  std::size_t unfinished = 0;
  std::size_t left_over_told = 0;
  bool dice_told = false;
  for (const Run& run : runs) {
    for (const LeftOver& left : run.left_over) {
      if (++left_over_told > most_entries) break;
      report.remarks.push_back(fmt::format("{}: {}", run_name(run), describe(left)));
    }
    if (run.differences.empty()) {
      unfinished += run.passed() ? 0 : 1;
      if (run.dice && !std::exchange(dice_told, true)) {
        report.remarks.push_back(
            fmt::format("{}: {}", run_name(run), dice_remark(*run.dice, report.names)));
      }
    } else if (++differing <= most_entries) {
      const Difference& first = run.differences.front();
      Report::Entry& entry = report.entries.emplace_back(
          Report::Entry{fmt::format("{}. {}", run_name(run), title_of(first)), &first});
      if (first.dice) entry.remarks.push_back(dice_remark(*first.dice, report.names));
      if (run.tally.different > 1) {
        entry.remarks.push_back(
            counted(run.tally.different - 1, "later reply differs.", "later replies differ."));
      }
    }
  }
  if (differing > most_entries) {
    report.remarks.push_back(fmt::format("{} not shown; --limit shows more.",
                                         counted(differing - most_entries, "run is", "runs are")));
  }
  report.summary.push_back(fmt::format(
      "{} runs: {} agree, {} differ{}.", runs.size(), runs.size() - differing - unfinished,
      differing, unfinished > 0 ? fmt::format(", {} stopped short", unfinished) : ""));
}

void add_finding(Report& report, const DifferenceGroup& finding, const std::string& label) {
  Report::Entry entry{
      fmt::format("{}, met {}. Seed {}. {}", label, counted(finding.count, "time", "times"),
                  finding.seed, title_of(finding.difference)),
      &finding.difference, &finding.script};
  if (finding.difference.dice) {
    entry.remarks.push_back(dice_remark(*finding.difference.dice, report.names));
  }
  if (finding.only_dice) {
    entry.remarks.emplace_back("Only the dice differ, so comparing this script needs --dice.");
  }
  if (!finding.minimal) entry.remarks.emplace_back("Shrinking stopped at its limit.");
  report.entries.push_back(std::move(entry));
}

}  // namespace

Report make_report(const ComparisonPlan& plan, const Comparison& comparison,
                   std::size_t most_entries) {
  Report report = start_report(plan, comparison.stale);
  report.passed = comparison.passed();
  if (comparison.runs.size() == 1) {
    add_only_run(report, comparison.runs.front(), most_entries);
  } else {
    add_runs(report, comparison.runs, most_entries);
  }
  std::set<std::string> notes;
  for (const Run& run : comparison.runs) notes.insert(run.notes.begin(), run.notes.end());
  for (const std::string& note : notes) report.remarks.push_back(printable(note));
  report.summary.push_back(tally_line(comparison.tally));
  if (std::ranges::any_of(comparison.runs, &Run::cut_short))
    report.summary.emplace_back(incomplete);
  return report;
}

Report make_report(const ComparisonPlan& plan, const Exploration& exploration) {
  Report report = start_report(plan, exploration.stale);
  report.passed = exploration.passed();
  for (std::size_t i = 0; i < exploration.findings.size(); ++i) {
    const DifferenceGroup& finding = exploration.findings[i];
    add_finding(report, finding, fmt::format("Difference {}", i + 1));
    for (const DifferenceGroup& related : finding.related) {
      add_finding(report, related, fmt::format("Related to {}", i + 1));
    }
  }
  if (exploration.groups_left_out > 0) {
    report.remarks.push_back(
        fmt::format("{} not shown; --limit shows more.",
                    counted(exploration.groups_left_out, "rarer kind is", "rarer kinds are")));
  }
  if (exploration.shared_faults > 0) {
    report.remarks.push_back(fmt::format("Both sides failed on {}.",
                                         counted(exploration.shared_faults, "turn", "turns")));
  }
  if (exploration.repeated_questions > 0) {
    report.remarks.push_back(
        fmt::format("{} only repeated a question, and did not count.",
                    counted(exploration.repeated_questions, "more turn", "more turns")));
  }
  for (const LeftOver& left : exploration.left_over) report.remarks.push_back(describe(left));
  const Tally& tally = exploration.tally;
  report.summary.push_back(
      fmt::format("{} {} agree.", tally_line(tally), share(tally.same, tally.compared())));
  for (const std::size_t side : {0, 1}) {
    const Reach& reach = exploration.reach[side];
    if (reach.passages == 0) continue;
    report.summary.push_back(fmt::format("Reached {} of the text of {} ({} of {} passages).",
                                         share(reach.reached(), reach.passages), report.names[side],
                                         reach.reached(), reach.passages));
  }
  if (!exploration.left_over.empty()) report.summary.emplace_back(incomplete);
  return report;
}

}  // namespace twinlamp::frontends
