#include "twinlamp/session/transcripts/compare/comparison.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/transcripts/compare/lock_step.hpp"
#include "twinlamp/session/transcripts/compare/parallel.hpp"
#include "twinlamp/session/transcripts/compare/run_recorder.hpp"
#include "twinlamp/session/transcripts/compare/transcript_runs.hpp"

namespace twinlamp {
namespace {

Run compare_cartridges(const ComparisonPlan& plan, std::size_t index) {
  RunRecorder recorder(plan, index);
  Run& run = recorder.run();
  const NamedScript* script = plan.script_of(index);
  LockStep games({plan.sides[0].cartridge.get(), plan.sides[1].cartridge.get()}, plan.terms,
                 run.seed);
  while (true) {
    recorder.add_turn(games.input(), games.reply(0).main.text);
    games.agree() ? recorder.add_same() : recorder.add_difference(games.difference());
    for (const std::size_t side : {0, 1}) recorder.note_refused_file(games.reply(side));
    if (!run.dice) run.dice = games.parting();
    if (!script || games.turn() == script->lines.size()) break;
    if (auto left = games.left_over(script->name, script->lines)) {
      run.left_over.push_back(std::move(*left));
      break;
    }
    games.play(script->lines[games.turn()]);
  }
  return std::move(run);
}

Run play_run(const ComparisonPlan& plan, std::size_t index) {
  const auto& [a, b] = plan.sides;
  if (a.cartridge && b.cartridge) return compare_cartridges(plan, index);
  if (a.transcript && b.transcript) return compare_transcripts(plan, index);
  return compare_game_with_transcript(plan, index);
}

}  // namespace

const Difference* Run::first_fault() const {
  const auto found = std::ranges::find(differences, true, &Difference::fault);
  return found == differences.end() ? nullptr : &*found;
}

Tally& Tally::operator+=(const Tally& other) {
  same += other.same;
  different += other.different;
  expected += other.expected;
  return *this;
}

Comparison compare(const ComparisonPlan& plan) {
  for (const Side& side : plan.sides) {
    if (side.transcript && (plan.terms.status || plan.terms.dice || plan.terms.reseed)) {
      throw BadInput(fmt::format("{}: a transcript holds no status and no dice", side.name));
    }
  }
  Comparison comparison;
  comparison.runs.resize(plan.run_count());
  in_parallel(plan.run_count(), plan.jobs,
              [&](std::size_t run) { comparison.runs[run] = play_run(plan, run); });

  std::set<std::size_t> met;
  for (Run& run : comparison.runs) {
    run.cut_short = !run.left_over.empty();
    comparison.tally += run.tally;
    met.insert(run.expectations_met.begin(), run.expectations_met.end());
  }
  for (std::size_t i = 0; i < plan.expectations.size(); ++i) {
    const Expectation& expectation = plan.expectations[i];
    if (plan.tries(expectation) && !met.contains(i)) comparison.stale.push_back(&expectation);
  }
  return comparison;
}

}  // namespace twinlamp
