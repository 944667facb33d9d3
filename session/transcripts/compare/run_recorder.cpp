#include "twinlamp/session/transcripts/compare/run_recorder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace twinlamp {

RunRecorder::RunRecorder(const ComparisonPlan& plan, std::size_t index) : plan_(plan) {
  run_.seed = plan.seed_of(index);
  if (plan.scripts.size() > 1) run_.script = plan.script_of(index)->name;
  const NamedScript* script = plan.script_of(index);
  if (plan.seed_count() > 1 && script && std::ranges::any_of(script->lines, &ScriptLine::jumps)) {
    run_.notes.insert(script->name + " sets its own dice, so the other seeds were not compared.");
  }
}

void RunRecorder::add_difference(Difference difference) {
  constexpr std::size_t most_kept_by_all_runs = 200'000;
  if (is_expected(plan_.expectations, difference, run_.seed, run_.expectations_met)) {
    ++run_.tally.expected;
  } else if (run_.tally.different++ <= most_kept_by_all_runs / plan_.run_count() ||
             (difference.fault && !run_.first_fault())) {
    run_.differences.push_back(std::move(difference));
  }
}

void RunRecorder::add_turn(const std::optional<ScriptLine>& input, std::string_view text) {
  if (plan_.keep_turns) run_.turns.push_back({input, std::string(text)});
}

void RunRecorder::note_refused_file(const Reply& reply) {
  constexpr std::size_t most_notes = 10;
  const auto* refused = reply.find<FileRefused>();
  if (!refused || run_.notes.size() >= most_notes) return;
  run_.notes.insert(fmt::format("A file could not be used: {}.", refused->reason));
}

}  // namespace twinlamp
