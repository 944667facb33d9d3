// Comparing two sides over whole scripts, on any number of seeds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/compare/expectations.hpp"
#include "twinlamp/session/transcripts/compare/sides.hpp"

namespace twinlamp {

struct NamedScript {
  std::string name;
  Script lines;
};

/// Each script is played on each seed, which makes one run.
struct ComparisonPlan {
  Both<Side> sides;
  std::vector<NamedScript> scripts;  ///< With none, a transcript's commands are the script.
  std::uint32_t first_seed = 1;
  std::uint32_t last_seed = 1;
  Terms terms;
  Expectations expectations;
  unsigned jobs = 0;        ///< 0 for one a core.
  bool keep_turns = false;  ///< Fill `Run::turns`.
  /// Treat a transcript as one that somebody played: find where it starts, join its wrapped
  /// commands, and refuse it if it cannot be replayed. Otherwise it is taken just as it stands.
  bool refuse_unfit_transcript = true;

  std::size_t seed_count() const { return std::size_t{last_seed} - first_seed + 1; }
  std::size_t run_count() const { return seed_count() * std::max<std::size_t>(scripts.size(), 1); }
  std::uint32_t seed_of(std::size_t run) const {
    return first_seed + static_cast<std::uint32_t>(run % seed_count());
  }
  /// Whether any run has the seed that the expectation is for.
  bool tries(const Expectation& expectation) const {
    return !expectation.seed || (expectation.seed >= first_seed && expectation.seed <= last_seed);
  }
  /// Null if there are no scripts.
  const NamedScript* script_of(std::size_t run) const {
    return scripts.empty() ? nullptr : &scripts[run / seed_count()];
  }
};

/// Counts of replies.
struct Tally {
  std::size_t same = 0;
  std::size_t different = 0;
  std::size_t expected = 0;  ///< Those that differ as the file of expected differences says.

  std::size_t compared() const { return same + different + expected; }
  Tally& operator+=(const Tally& other);
};

struct PlayedTurn {
  std::optional<ScriptLine> input;
  std::string text;  ///< Side A's.
};

struct Run {
  std::uint32_t seed = 0;
  std::string script;  ///< Its name, if there are several.
  Tally tally;
  /// Those not expected, in order. Where runs are many, only each one's first few are kept.
  std::vector<Difference> differences;
  std::optional<DiceParting> dice;
  std::vector<LeftOver> left_over;  ///< Any fails the run.
  bool cut_short = false;           ///< There is some.
  /// Sentences on what could not be compared though nothing is wrong, such as an opening that the
  /// transcript does not hold.
  std::set<std::string> notes;
  std::set<std::size_t> expectations_met;
  std::vector<PlayedTurn> turns;

  bool passed() const { return tally.different == 0 && left_over.empty(); }
  /// The first turn on which a side faulted or had a rule fail, or null. It is always kept.
  const Difference* first_fault() const;
};

struct Comparison {
  std::vector<Run> runs;
  Tally tally;
  std::vector<const Expectation*> stale;  ///< Those of the plan's that nothing met.

  bool passed() const { return std::ranges::all_of(runs, &Run::passed) && stale.empty(); }
};

/// The result is the same whatever the number of jobs. Throws `BadInput` if the plan cannot work.
Comparison compare(const ComparisonPlan& plan);

}  // namespace twinlamp
