#include "twinlamp/session/transcripts/explore/exploration.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "twinlamp/session/transcripts/compare/parallel.hpp"
#include "twinlamp/session/transcripts/explore/explorer.hpp"
#include "twinlamp/session/transcripts/explore/grouping.hpp"
#include "twinlamp/session/transcripts/explore/shrinking.hpp"

namespace twinlamp {
namespace {

using exploring::ExpectedDifferences;
using exploring::Explorer;
using exploring::group_key;
using exploring::Lexicon;
using exploring::RunResults;
using Stage = ExplorationProgress::Stage;

constexpr long most_lines_tried = 500;

/// A group's finding with a script that is shrunk to show that very difference, and then with one
/// that is shrunk further to show any.
struct Shrunk {
  DifferenceGroup own;
  DifferenceGroup least;
};

class ExplorationRunner {
 public:
  ExplorationRunner(const ComparisonPlan& plan, const ExplorationOptions& options)
      : plan_(plan),
        options_(options),
        cartridges_{plan.sides[0].cartridge.get(), plan.sides[1].cartridge.get()},
        passages_{cartridges_[0]->passages(), cartridges_[1]->passages()},
        lexicon_(cartridges_, passages_),
        expected_(plan.expectations, plan.terms.leniency) {}

  Exploration run() {
    Exploration exploration;
    RunResults found = play_runs(exploration.left_over);
    exploration.tally = found.tally;
    exploration.shared_faults = found.shared_faults;
    exploration.repeated_questions = found.repeated_questions;
    for (const std::size_t side : {0, 1}) {
      exploration.reach[side].passages = passages_[side].size();
      for (const Passage& passage : passages_[side]) {
        if (!found.printed[side].contains(passage.id)) {
          exploration.reach[side].unreached.push_back(passage);
        }
      }
    }
    for (std::size_t i = 0; i < plan_.expectations.size(); ++i) {
      const Expectation& expectation = plan_.expectations[i];
      if (expectation.turn && plan_.tries(expectation) && !found.expectations_met.contains(i)) {
        exploration.stale.push_back(&expectation);
      }
    }

    std::vector<DifferenceGroup> groups;
    for (auto& [key, finding] : found.findings) groups.push_back(std::move(finding));
    std::ranges::stable_sort(groups, std::greater(), &DifferenceGroup::count);
    // A failure decides the exit code, so however rare it is, it must not be left out.
    std::stable_partition(groups.begin(), groups.end(),
                          [](const auto& group) { return group.difference.fault; });
    exploration.groups_left_out = groups.size() - std::min(groups.size(), options_.most_groups);
    groups.resize(groups.size() - exploration.groups_left_out);
    exploration.findings = regroup(shrink_all(groups));
    return exploration;
  }

 private:
  RunResults play_runs(std::vector<LeftOver>& left_over) {
    const std::size_t runs = plan_.run_count();
    std::vector<RunResults> results(runs);
    const ExpectedDifferences at_first = expected_;
    RunResults all;
    report(Stage::exploring, 0, options_.turns);
    in_parallel(runs, plan_.jobs, [&](std::size_t run) {
      ExpectedDifferences expected = at_first;
      const std::size_t turns = options_.turns / runs + (run < options_.turns % runs ? 1 : 0);
      RunResults found =
          Explorer(plan_, run, lexicon_, expected).explore(turns, [&](std::size_t played) {
            report(Stage::exploring, played, options_.turns);
          });
      const std::lock_guard lock(mutex_);
      expected_.learn_from(expected);
      all.tally += found.tally;
      all.shared_faults += found.shared_faults;
      all.repeated_questions += found.repeated_questions;
      results[run].left_over = std::move(found.left_over);
      all.expectations_met.merge(found.expectations_met);
      for (const std::size_t side : {0, 1}) all.printed[side].merge(found.printed[side]);
      results[run].findings = std::move(found.findings);
    });
    // These are added in the order of the runs, so that the threads' timing decides no tie.
    for (std::size_t run = 0; run < runs; ++run) {
      RunResults& result = results[run];
      if (result.left_over) {
        left_over.push_back(std::move(*result.left_over));
        if (runs > 1) left_over.back().name += fmt::format(", seed {}", plan_.seed_of(run));
      }
      for (auto& [key, finding] : result.findings) all.add(key, std::move(finding));
    }
    return all;
  }

  std::vector<Shrunk> shrink_all(const std::vector<DifferenceGroup>& groups) {
    std::vector<Shrunk> shrunk(groups.size());
    done_ = 0;
    in_parallel(groups.size(), plan_.jobs, [&](std::size_t group) {
      shrunk[group].own = shrink_finding(made_visible(groups[group]), true);
      shrunk[group].least = shrink_finding(shrunk[group].own, false);
      report(Stage::shrinking, 1, groups.size());
    });
    return shrunk;
  }

  /// A stray draw may change no text where it was met, so it is tried along each script. Once may
  /// not do, since shifted dice can give the same outcome.
  DifferenceGroup made_visible(const DifferenceGroup& finding) const {
    if (!finding.only_dice || finding.script.empty()) return finding;
    for (const std::size_t times : {1, 2, 3}) {
      for (const NamedScript& script : plan_.scripts) {
        if (auto visible = try_along(script.lines, finding, times)) return std::move(*visible);
      }
    }
    return finding;
  }

  std::optional<DifferenceGroup> try_along(const Script& lines, const DifferenceGroup& stray,
                                           std::size_t times) const {
    LockStep games(cartridges_, plan_.terms, stray.seed);
    const long length = std::min(std::ssize(lines), most_lines_tried);
    for (long at = 0; at < length && !games.over() && !games.parting(); ++at) {
      const LockStep::Checkpoint before = games.checkpoint();
      Script trial(lines.begin(), lines.begin() + length);
      trial.insert(trial.begin() + at, times, stray.script.back());
      do {
        games.play(trial[games.turn()]);
      } while (games.parting() && games.agree() && !games.over() && games.turn() < trial.size());
      if (games.parting() && !games.agree() && !expected_.include(games.difference(), stray.seed)) {
        trial.resize(games.turn());
        return DifferenceGroup{stray.seed, std::move(trial), games.difference(), stray.count};
      }
      games.restore(before);
      games.play(lines[at]);
    }
    return std::nullopt;
  }

  DifferenceGroup shrink_finding(DifferenceGroup finding, bool keep_group) const {
    Terms terms = plan_.terms;
    terms.dice = terms.dice || finding.only_dice;
    const std::string key = group_key(finding.difference, lexicon_);
    LockStep games(cartridges_, terms, finding.seed);
    const std::optional<ScriptLine> last = finding.difference.input;
    finding.minimal = exploring::shrink(games, finding.script, [&](const LockStep& played) {
      if (played.agree() || (keep_group && played.input() != last)) {
        return false;
      }
      const Difference difference = played.difference();
      return difference.fault == finding.difference.fault &&
             (!keep_group || group_key(difference, lexicon_) == key) &&
             !expected_.include(difference, finding.seed);
    });
    LockStep replay(cartridges_, terms, finding.seed);
    for (const ScriptLine& line : finding.script) replay.play(line);
    finding.difference = replay.difference();
    return finding;
  }

  std::vector<DifferenceGroup> regroup(std::vector<Shrunk>&& shrunk) const {
    RunResults groups;
    std::map<std::string, std::vector<DifferenceGroup>> related;
    for (auto& [own, least] : shrunk) {
      const std::string key = group_key(least.difference, lexicon_);
      if (group_key(own.difference, lexicon_) != key) {
        related[key].push_back(std::move(own));
      }
      groups.add(key, std::move(least));
    }
    std::vector<DifferenceGroup> findings;
    for (auto& [key, finding] : groups.findings) {
      finding.related = std::move(related[key]);
      findings.push_back(std::move(finding));
    }
    std::ranges::stable_sort(findings, std::greater(), &DifferenceGroup::count);
    return findings;
  }

  void report(Stage stage, std::size_t more, std::size_t total) {
    const std::lock_guard lock(mutex_);
    done_ += more;
    if (options_.on_progress) options_.on_progress({stage, done_, total});
  }

  const ComparisonPlan& plan_;
  const ExplorationOptions& options_;
  Both<const Cartridge*> cartridges_;
  Both<std::vector<Passage>> passages_;
  Lexicon lexicon_;
  ExpectedDifferences expected_;
  std::mutex mutex_;
  std::size_t done_ = 0;
};

}  // namespace

Exploration explore(const ComparisonPlan& plan, const ExplorationOptions& options) {
  for (const Side& side : plan.sides) {
    if (!side.cartridge) {
      throw BadInput(fmt::format("{}: a transcript cannot be explored", side.name));
    }
  }
  return ExplorationRunner(plan, options).run();
}

}  // namespace twinlamp
