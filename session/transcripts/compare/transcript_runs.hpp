// The runs of a comparison in which one side, or both, is a saved transcript.
#pragma once

#include <cstddef>

#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp {

// Each plays the plan's run of that index. It throws `BadInput` if a transcript is of another game,
// or does not hold the commands that it needs.

Run compare_game_with_transcript(const ComparisonPlan& plan, std::size_t index);
Run compare_transcripts(const ComparisonPlan& plan, std::size_t index);

}  // namespace twinlamp
