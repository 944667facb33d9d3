#include "twinlamp/session/authoring/solving/solver.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/own_world.hpp"
#include "twinlamp/session/authoring/solving/dead_ends.hpp"
#include "twinlamp/session/authoring/solving/shortening.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

using namespace solving;
using Extent = SolveReport::Extent;

/// Enough to search a small world through, which is worth doing though its endings are known.
constexpr std::uint64_t least_turns = 60'000;
/// The other endings get this many times the turns that the first win took.
constexpr std::uint64_t patience = 3;
constexpr std::uint64_t least_turns_for_endings = 500'000;
constexpr std::uint32_t other_seeds = 20;
constexpr std::size_t seeds_kept_while_shortening = 4;

class Solver {
 public:
  Solver(const std::shared_ptr<const native::World>& world, const SolveOptions& options)
      : world_(*world), options_(options), trial_(world), facts_(world_), moves_(world_) {
    for (const native::EntityId entity : entities_of(world_)) {
      if (!world_[entity].stock && initial_value(world_, entity, "ending"))
        endings_.push_back(world_[entity].id);
    }
  }

  SolveReport solve() {
    trial_.start(options_.seed);
    if (const auto failure = trial_.failure()) throw BadInput(*failure);
    const Tools tools{trial_, facts_, moves_};
    Search search(tools);
    SolveReport report;
    report.extent = run(search);
    report.total = progress_of(search);
    report.endings_not_found = missing_from(search);
    report.solutions = solutions_of(search);
    std::erase_if(report.endings_not_found, [&](const std::string& ending) {
      return add_by_omission(ending, report.solutions);
    });
    if (search.has_won())
      report.dead_ends = find_dead_ends(search, report.solutions, tools, options_.seed,
                                        std::max(report.total.turns / 2, least_turns));
    for (const auto& [message, commands] : search.failures())
      report.failed_rules.push_back({message, commands});
    return report;
  }

 private:
  SolveProgress progress_of(const Search& search) const {
    return {trial_.turns(), search.graph().size(), search.endings().size()};
  }

  std::vector<std::string> missing_from(const Search& search) const {
    std::vector<std::string> missing = endings_;
    for (const auto& [finish, node] : search.endings()) std::erase(missing, finish.ending);
    return missing;
  }

  Extent run(Search& search) {
    const std::uint64_t budget = options_.budget.value_or(SolveOptions::usual_budget);
    while (search.step()) {
      if (options_.on_progress) options_.on_progress(progress_of(search));
      if (trial_.turns() >= budget) return Extent::budget_spent;
      if (options_.budget || trial_.turns() < least_turns || !search.has_won()) continue;
      if (missing_from(search).empty()) return Extent::every_ending_found;
      if (trial_.turns() >=
          std::max(patience * search.turns_to_first_win(), least_turns_for_endings))
        return Extent::budget_spent;
    }
    return search.dice_have_a_say() ? Extent::exhaustive_but_for_dice : Extent::exhaustive;
  }

  std::vector<Solution> solutions_of(const Search& search) {
    std::vector<std::pair<Finish, NodeId>> found(search.endings().begin(), search.endings().end());
    std::ranges::stable_sort(found, std::greater{}, [&](const auto& ending) {
      return std::pair(ending.first.won, search.graph()[ending.second].progress);
    });
    std::vector<Solution> solutions;
    for (const auto& [finish, node] : found)
      solutions.push_back(solution_of(finish, commands_to(search.graph(), node)));
    return solutions;
  }

  /// A lesser ending is often the best one with something left undone, where the search, which
  /// presses on, is slow to look.
  bool add_by_omission(const std::string& ending, std::vector<Solution>& solutions) {
    if (solutions.empty()) return false;
    const Goal goal = [&](Trial& trial) {
      return trial.finish().value_or(Finish{}).ending == ending;
    };
    const Commands commands = shortened(trial_, {options_.seed}, solutions.front().commands, goal);
    if (!reaches(trial_, options_.seed, commands, goal)) return false;
    const Finish finish = *trial_.finish();
    solutions.push_back(solution_of(finish, commands));
    std::ranges::stable_sort(solutions, std::greater{}, &Solution::won);
    return true;
  }

  Solution solution_of(const Finish& finish, const Commands& found) {
    const Goal goal = [&](Trial& trial) { return trial.finish() == finish; };
    const auto failing_seed = [&](const Commands& commands) -> std::optional<std::uint32_t> {
      for (std::uint32_t i = 1; i <= other_seeds; ++i) {
        if (!reaches(trial_, options_.seed + i, commands, goal)) return options_.seed + i;
      }
      return std::nullopt;
    };
    // A cut can leave commands that work only by luck, so a seed that shows that is then heeded.
    std::vector<std::uint32_t> seeds{options_.seed};
    while (true) {
      Commands commands = shortened(trial_, seeds, found, goal);
      const std::optional<std::uint32_t> seed = failing_seed(commands);
      if (!seed || seeds.size() == seeds_kept_while_shortening ||
          !reaches(trial_, *seed, found, goal)) {
        return {finish.ending, finish.won, std::move(commands), seed.has_value()};
      }
      seeds.push_back(*seed);
    }
  }

  const native::World& world_;
  const SolveOptions& options_;
  Trial trial_;
  Facts facts_;
  MoveMaker moves_;
  std::vector<std::string> endings_;
};

}  // namespace

SolveReport solve_world(const std::filesystem::path& path, const SolveOptions& options) {
  const auto world = load_own_world(path, {.story = options.story});
  if (!uses_library(*world)) {
    throw BadInput(fmt::format("{}: only a world that uses the standard library can be solved",
                               path.string()));
  }
  return Solver(world, options).solve();
}

}  // namespace twinlamp
