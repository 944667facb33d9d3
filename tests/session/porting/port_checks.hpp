// The checks that hold each bundled port to its story.
#pragma once

#include <filesystem>

#include <catch2/catch.hpp>

#include "twinlamp/session/transcripts/compare/comparison.hpp"
#include "twinlamp/session/transcripts/explore/exploration.hpp"

namespace twinlamp::testing {

/// Every script in the folder must pass, with more than `replies` the same in all.
inline void check_scripts_in(const std::filesystem::path& folder, ComparisonPlan plan,
                             std::size_t replies) {
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    plan.scripts.push_back({file.path().filename(), load_script(file.path())});
  }
  const Comparison comparison = compare(plan);
  CHECK(comparison.tally.same > replies);
  for (const Run& run : comparison.runs) {
    CAPTURE(run.script);
    CHECK(run.passed());
  }
}

/// Exploring for so many turns must find no difference.
inline void check_exploring(const ComparisonPlan& plan, std::size_t turns) {
  const Exploration exploration = explore(plan, {.turns = turns});
  for (const DifferenceGroup& finding : exploration.findings) {
    FAIL_CHECK("seed " << finding.seed << " differs after:\n" << script_text(finding.script));
  }
  CHECK(exploration.passed());
  CHECK(exploration.tally.same > turns);
}

}  // namespace twinlamp::testing
