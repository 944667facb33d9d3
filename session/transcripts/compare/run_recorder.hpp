// Keeps the record of one run of a comparison while it is played.
#pragma once

#include <cstddef>

#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp {

class RunRecorder {
 public:
  /// The plan must outlive this.
  RunRecorder(const ComparisonPlan& plan, std::size_t index);

  void add_same() { ++run_.tally.same; }
  /// Counts it as expected or as different.
  void add_difference(Difference difference);
  /// Keeps the turn's text, if the plan asks for that.
  void add_turn(const std::optional<ScriptLine>& input, std::string_view text);
  /// Notes a file that the reply could not use, since what follows is then not the game meant.
  void note_refused_file(const Reply& reply);

  Run& run() { return run_; }

 private:
  const ComparisonPlan& plan_;
  Run run_;
};

}  // namespace twinlamp
