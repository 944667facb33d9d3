// Searching for differences between two cartridges by playing made-up commands from points along a
// script. What it successes comes back grouped, each with a short script that shows it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/compare/comparison.hpp"

namespace twinlamp {

/// Differences that are alike, with one to stand for them all.
struct DifferenceGroup {
  std::uint32_t seed = 0;
  Script script;  ///< Its last line shows the difference.
  Difference difference;
  std::size_t count = 0;  ///< How often it was met.
  /// The replies agree, and the dice do not. Only comparing with `Terms::dice` shows it.
  bool only_dice = false;
  bool minimal = true;  ///< False if shrinking stopped at its limit.
  /// Others, whose scripts come down to this one once commands are removed. They may have the same
  /// cause. No command can be removed from a script that is not listed here.
  std::vector<DifferenceGroup> related;
};

struct Reach {
  std::size_t passages = 0;
  std::vector<Passage> unreached;

  std::size_t reached() const { return passages - unreached.size(); }
};

struct Exploration {
  Tally tally;                    ///< With the scripts' own replies.
  std::size_t shared_faults = 0;  ///< Turns on which both sides failed. They count as different.
  /// Turns on which both sides only repeated a question. They are not in the tally.
  std::size_t repeated_questions = 0;
  std::vector<LeftOver> left_over;  ///< Of each script that a game did not live to finish.
  Both<Reach> reach;
  std::vector<DifferenceGroup> findings;  ///< The commonest first.
  std::size_t groups_left_out = 0;
  std::vector<const Expectation*> stale;  ///< Those for a turn of the script that nothing met.

  bool passed() const { return findings.empty() && stale.empty() && left_over.empty(); }
};

struct ExplorationProgress {
  enum class Stage { exploring, shrinking };
  Stage stage = Stage::exploring;
  std::size_t done = 0;  ///< Turns or groups.
  std::size_t total = 0;
};

struct ExplorationOptions {
  std::size_t turns = 0;         ///< Shared among the plan's runs.
  std::size_t most_groups = 50;  ///< Only the commonest are shrunk and reported.
  /// Called now and then, by one thread at a time.
  std::function<void(const ExplorationProgress&)> on_progress;
};

/// The same plan always gives the same result. Throws `BadInput` if a side is a transcript.
Exploration explore(const ComparisonPlan& plan, const ExplorationOptions& options);

}  // namespace twinlamp
