// `twinlamp compare`: plays two sides in lock step, or explores them, and reports the differences.

#include <algorithm>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/reports/progress_line.hpp"
#include "twinlamp/frontends/reports/report.hpp"
#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/frontends/terminal/side_by_side.hpp"
#include "twinlamp/session/files/named_file.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/compare/lock_step.hpp"

namespace twinlamp::frontends {
namespace {

SideSource side_named(const std::string& name) { return {name, find_cartridge(name)}; }

constexpr std::uint32_t most_seeds = 100'000;
constexpr std::uint64_t most_explored_turns = 100'000'000;
constexpr std::uint64_t most_jobs = 1024;
constexpr std::size_t shown_in_text = 20;
constexpr std::size_t shown_in_html = 2000;
// Shrinking plays a turn that loops many times over.
constexpr std::uint64_t max_steps_when_exploring = 20'000'000;

bool is_saved_difference(std::string_view contents) { return contents.starts_with("# seed "); }

constexpr FileKind page_kind{"a page of differences", is_report_html};
constexpr FileKind script_kind{"the script of a difference", is_saved_difference};

std::string saved_script_path(const std::string& folder, std::size_t index) {
  return fmt::format("{}/difference-{}.txt", folder, index + 1);
}

std::uint64_t explored_turns(const Arguments& arguments) {
  return arguments.number("explore", 0, most_explored_turns).value_or(0);
}

void read_seeds(const Arguments& arguments, ComparisonPlan& plan) {
  const std::optional<std::string> range = arguments.text("seeds");
  if (!range) {
    for (const Side& side : plan.sides) {
      if (side.transcript) plan.first_seed = side.transcript->seed.value_or(plan.first_seed);
    }
    plan.first_seed = plan.last_seed = arguments.seed().value_or(plan.first_seed);
    return;
  }
  if (arguments.has("seed")) throw BadInput("give either --seed or --seeds");
  const std::size_t dash = range->find('-');
  try {
    plan.first_seed = parse_seed(range->substr(0, dash));
    plan.last_seed = parse_seed(range->substr(dash + 1));
  } catch (const BadInput& mistake) {
    throw BadInput(fmt::format("--seeds takes a range such as 1-20: {}", mistake.what()));
  }
  if (plan.last_seed < plan.first_seed || plan.seed_count() > most_seeds) {
    throw BadInput(fmt::format("--seeds takes a rising range of at most {} seeds, not '{}'",
                               most_seeds, *range));
  }
}

/// Whether both games run to their end with no input, as a test program does.
bool need_no_input(const ComparisonPlan& plan) {
  const auto& [a, b] = plan.sides;
  return a.cartridge && b.cartridge &&
         LockStep({a.cartridge.get(), b.cartridge.get()}, plan.terms, plan.first_seed).over();
}

/// A record would play its own dice on every seed of a range, so it is made to start without them.
void leave_dice_to_the_seeds(NamedScript& script) {
  Script& lines = script.lines;
  if (!lines.empty() && lines[0].jumps() &&
      lines[0].directives.back().kind == Directive::Kind::seed) {
    lines.erase(lines.begin());
  }
  for (const ScriptLine& line : lines) {
    if (line.jumps() ||
        std::ranges::count(line.directives, Directive::Kind::dice, &Directive::kind) != 0) {
      throw BadInput(script.name +
                     ": this record sets its own dice in mid-game, so --seeds cannot vary them");
    }
  }
}

std::vector<NamedScript> read_scripts(const Arguments& arguments, const ComparisonPlan& plan) {
  constexpr const char* advice = "give the commands with --script, or use --explore or --live";
  std::vector<std::string> paths = arguments.texts("script");
  const bool has_other_inputs = arguments.has("live") || explored_turns(arguments) > 0;
  if (paths.empty() && !has_other_inputs && !plan.sides[0].transcript &&
      !plan.sides[1].transcript) {
    if (isatty(STDIN_FILENO)) throw BadInput(advice);
    paths.emplace_back("-");
  }
  std::vector<NamedScript> scripts;
  for (const std::string& path : paths) {
    const bool is_piped = path == "-";
    scripts.push_back(
        {is_piped ? "standard input" : path, load_script(is_piped ? "/dev/stdin" : path)});
    if (arguments.has("seeds")) leave_dice_to_the_seeds(scripts.back());
    if (!scripts.back().lines.empty() || has_other_inputs) continue;
    if (is_piped) throw BadInput(fmt::format("standard input holds no commands; {}", advice));
    if (!need_no_input(plan)) throw BadInput(path + ": the script holds no commands");
  }
  return scripts;
}

ComparisonPlan read_plan(const Arguments& arguments) {
  ComparisonPlan plan;
  plan.terms = {.leniency = {arguments.has("ignore-case"), arguments.has("ignore-quotes")},
                .windows = !arguments.has("ignore-windows"),
                .status = arguments.has("status"),
                .dice = arguments.has("dice"),
                .reseed = arguments.has("reseed")};
  const std::uint64_t usual_steps =
      arguments.has("explore") ? max_steps_when_exploring : default_max_steps;
  plan.terms.max_steps = arguments.max_steps().value_or(usual_steps);
  for (const std::string& mask : arguments.texts("mask")) {
    plan.terms.leniency.masks.emplace_back(mask);
  }
  if (const auto path = arguments.text("expected")) plan.expectations = load_expectations(*path);
  plan.jobs = static_cast<unsigned>(arguments.number("jobs", 1, most_jobs).value_or(0));
  plan.sides =
      load_sides({side_named(arguments.operands()[0]), side_named(arguments.operands()[1])},
                 arguments.loading().story);
  read_seeds(arguments, plan);
  plan.scripts = read_scripts(arguments, plan);
  plan.keep_turns = arguments.has("html") && plan.run_count() == 1;
  return plan;
}

std::optional<std::size_t> limit(const Arguments& arguments) {
  return arguments.number("limit", 1, UINT32_MAX);
}

void print(const Arguments& arguments, const Report& report) {
  TextStyle style = output_style();
  style.width = static_cast<int>(arguments.number("width", 1, 10'000).value_or(style.width));
  fmt::print("{}", report_text(report, style));
}

/// Tells of the turn's failure on standard error.
ExitCode report_fault(const ComparisonPlan& plan, const Difference& difference) {
  const std::size_t side = difference.answers[0].failure.empty() ? 1 : 0;
  complain(fmt::format("{}: {}", plan.sides[side].name, difference.answers[side].failure));
  return ExitCode::faulted;
}

ExitCode compare_scripts(const Arguments& arguments, const ComparisonPlan& plan) {
  const Comparison comparison = compare(plan);
  if (arguments.has("json")) {
    fmt::print("{}", report_json(plan, comparison));
  } else {
    print(arguments, make_report(plan, comparison, limit(arguments).value_or(shown_in_text)));
  }
  if (const auto path = arguments.text("html")) {
    const std::size_t shown = limit(arguments).value_or(shown_in_html);
    write_named_file(*path, page_kind, report_html(make_report(plan, comparison, shown)));
  }
  for (const Run& run : comparison.runs) {
    if (const Difference* fault = run.first_fault()) return report_fault(plan, *fault);
  }
  return comparison.passed() ? ExitCode::done : ExitCode::differences;
}

Exploration explore_with_progress(const ComparisonPlan& plan, ExplorationOptions options) {
  ProgressLine line;
  options.on_progress = [&](const ExplorationProgress& progress) {
    const bool exploring = progress.stage == ExplorationProgress::Stage::exploring;
    line.show(fmt::format("{}: {} of {} {}", exploring ? "Exploring" : "Shrinking", progress.done,
                          progress.total, exploring ? "turns" : "differences"));
  };
  return explore(plan, options);
}

void print_unreached(const ComparisonPlan& plan, const Exploration& exploration) {
  for (const std::size_t side : {0, 1}) {
    fmt::print("Never printed by {}:\n", printable(plan.sides[side].name));
    for (const Passage& passage : exploration.reach[side].unreached) {
      fmt::print("{:8}  {}\n", static_cast<std::uint32_t>(passage.id), printable(passage.text));
    }
    fmt::print("\n");
  }
}

ExitCode explore_sides(const Arguments& arguments, const ComparisonPlan& plan) {
  ExplorationOptions options{.turns = explored_turns(arguments)};
  options.most_groups = limit(arguments).value_or(options.most_groups);
  const std::optional<std::string> folder = arguments.text("save-scripts");
  if (folder) {
    make_folder(*folder);
    for (const std::filesystem::path& path : paths_in(*folder)) {
      if (stem_of(path).starts_with("difference-") && extension_of(path) == ".txt") {
        refuse_other_kind(path, script_kind);
      }
    }
  }
  const Exploration exploration = explore_with_progress(plan, options);
  const Report report = make_report(plan, exploration);
  if (arguments.has("json")) {
    fmt::print("{}", report_json(plan, exploration, arguments.has("unreached")));
  } else {
    if (arguments.has("unreached")) print_unreached(plan, exploration);
    print(arguments, report);
  }
  if (const auto path = arguments.text("html"))
    write_named_file(*path, page_kind, report_html(report));
  if (folder) {
    for (std::size_t i = 0; i < exploration.findings.size(); ++i) {
      const DifferenceGroup& finding = exploration.findings[i];
      write_named_file(saved_script_path(*folder, i), script_kind,
                       fmt::format("# seed {}\n{}", finding.seed, script_text(finding.script)));
    }
  }
  for (const Report::Entry& entry : report.entries) {
    if (entry.difference->fault) return report_fault(plan, *entry.difference);
  }
  return exploration.passed() ? ExitCode::done : ExitCode::differences;
}

ExitCode play_live(const Arguments& arguments, const ComparisonPlan& plan) {
  for (const char* flag : {"explore", "seeds", "expected", "html", "json"}) {
    if (arguments.has(flag)) throw BadInput(fmt::format("--{} cannot go with --live", flag));
  }
  if (plan.scripts.size() > 1) throw BadInput("--live takes one script at most");
  const LiveOutcome outcome =
      compare_in_terminal(plan.sides, plan.terms, plan.first_seed,
                          plan.scripts.empty() ? Script{} : plan.scripts[0].lines);
  if (outcome.left_over) complain(describe(*outcome.left_over));
  if (outcome.fault) return report_fault(plan, *outcome.fault);
  return outcome.differed || outcome.left_over ? ExitCode::differences : ExitCode::done;
}

ExitCode compare_sides(const Arguments& arguments) {
  for (const char* flag : {"unreached", "save-scripts"}) {
    if (arguments.has(flag) && !arguments.has("explore")) {
      throw BadInput(fmt::format("--{} needs --explore", flag));
    }
  }
  if (const auto path = arguments.text("html")) refuse_other_kind(*path, page_kind);
  const ComparisonPlan plan = read_plan(arguments);
  if (arguments.has("live")) return play_live(arguments, plan);
  return arguments.has("explore") ? explore_sides(arguments, plan)
                                  : compare_scripts(arguments, plan);
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .operands = "A B",
      .summary =
          "Show where two cartridges or transcripts differ.\n"
          "Both get the same inputs and the same seed. A transcript's commands are the script.",
      .fewest_operands = 2,
      .most_operands = 2,
      .flags = {{"script", "FILE", "the inputs (default: standard input); may be repeated"},
                {"seed", "N", "seed both sides' dice (default: 1)"},
                {"seeds", "N-M", "compare on each seed of a range"},
                story_flag,
                {"jobs", "N", "threads to use (default: one a core)"},
                {"explore", "TURNS", "look for differences with this many made-up commands"},
                {"unreached", "", "list the text that exploring never reached"},
                {"save-scripts", "DIR", "save the script of each difference that exploring finds"},
                {"live", "", "play both side by side in the terminal, after any script"},
                {"ignore-case", "", "take capitals and small letters as the same"},
                {"ignore-quotes", "", "take all quotation marks as the same"},
                {"ignore-windows", "", "compare only the main window"},
                {"mask", "PATTERN", "ignore text that matches; may be repeated"},
                {"status", "", "compare the room, score and moves too"},
                {"dice", "", "compare each turn's dice draws too"},
                {"reseed", "", "reseed both sides on every turn"},
                {"expected", "FILE", "differences that are known, each with its reason"},
                max_steps_flag,
                {"limit", "N", "show at most this many differences"},
                {"width", "N", "the width of the report"},
                {"html", "FILE", "also write the report as a web page"},
                {"json", "", "print the result as JSON"}},
      .run = compare_sides};
}

}  // namespace twinlamp::frontends
