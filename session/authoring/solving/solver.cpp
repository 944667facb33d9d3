#include "twinlamp/session/authoring/solving/solver.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/own_world.hpp"
#include "twinlamp/session/authoring/solving/dead_ends.hpp"
#include "twinlamp/session/authoring/solving/proving.hpp"
#include "twinlamp/session/authoring/solving/shortening.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

using namespace solving;
using Stop = SolveReport::Stop;

/// Rules that fail are worth looking for, even once every ending is known.
constexpr std::uint64_t least_turns = 20'000;
/// The other endings get this many times the turns that the first win took.
constexpr std::uint64_t patience = 3;
constexpr std::uint64_t least_turns_for_endings = 500'000;
constexpr std::uint64_t usual_turns_for_dead_ends = 20'000;
constexpr std::uint64_t least_turns_for_each_detour = 20'000;
/// Unless it is asked to look harder, `solve` leaves out the long searches if each would need more.
constexpr std::uint64_t most_usual_turns_for_each_detour = 100'000;
/// A short proof is tried once the search has gone this long without a win, and a full one at the
/// end.
constexpr std::uint64_t turns_before_any_proof = 200'000;
constexpr std::uint64_t steps_for_proof = 100'000'000;
constexpr std::uint32_t other_seeds = 20;
constexpr std::size_t seeds_kept_while_shortening = 4;

class Solver {
 public:
  Solver(const Tools& tools, const SolveOptions& options)
      : tools_(tools), world_(tools.world), options_(options), trial_(tools.trial) {
    for (const native::EntityId entity : entities_of(world_)) {
      if (!world_[entity].stock && initial_value(world_, entity, "ending"))
        endings_.push_back(world_[entity].id);
    }
  }

  SolveReport solve() && {
    trial_.start(options_.seed);
    Search search(tools_);
    const Commands walkthrough = follow_walkthrough(search);
    report_.stop = run(search);
    report_.total = progress_of(search);
    find_by_omission(search);
    report_.endings_not_found = missing_from(search);
    report_.solutions = solutions_of(search);
    if (!report_.solutions.empty() && report_.solutions.front().won) {
      report_.obstacle_to_proof.clear();
      look_for_dead_ends(search,
                         walkthrough.empty() ? report_.solutions.front().commands : walkthrough);
    } else if (!report_.cannot_be_won) {
      try_proof(search, steps_for_proof);
    }
    for (const auto& [message, commands] : search.failures())
      report_.failed_rules.push_back({message, commands});
    report_.not_tried = not_tried_by(search);
    return std::move(report_);
  }

 private:
  /// Gives the walkthrough as far as its win.
  Commands follow_walkthrough(Search& search) const {
    if (!options_.walkthrough) return {};
    const std::size_t played = search.follow(*options_.walkthrough).size();
    if (!search.has_won()) {
      throw BadInput(fmt::format("the script does not win with --seed {}: {}", options_.seed,
                                 played > options_.walkthrough->size()
                                     ? "the game is still going on at its end"
                                     : fmt::format("play stops at its command {}", played)));
    }
    return {options_.walkthrough->begin(),
            options_.walkthrough->begin() + static_cast<std::ptrdiff_t>(played)};
  }

  void try_proof(const Search& search, std::uint64_t steps) {
    has_tried_proof_ = true;
    const auto obstacle = obstacle_to_proof(world_, nullptr, search, steps);
    report_.cannot_be_won = !obstacle;
    report_.obstacle_to_proof = obstacle.value_or("");
  }

  void look_for_dead_ends(const Search& search, const Commands& win) {
    report_.cannot_be_won = false;
    const std::uint64_t usual =
        options_.walkthrough ? SolveOptions::usual_budget : usual_turns_for_dead_ends;
    const std::uint64_t turns = options_.budget.value_or(usual);
    const std::uint64_t for_each =
        std::max({patience * search.turns_to_first_win(), least_turns_for_each_detour, turns / 20});
    const bool is_worth_it =
        options_.walkthrough || options_.budget || for_each <= most_usual_turns_for_each_detour;
    find_dead_ends(tools_, win, {options_.seed, turns, is_worth_it ? for_each : 0}, report_);
  }

  std::vector<std::string> not_tried_by(const Search& search) const {
    std::vector<std::string> left_out;
    const auto waiting = std::ranges::count_if(
        search.graph(), [](const solving::Node& node) { return node.tried != Effort::every_move; });
    if (report_.stop != Stop::out_of_moves)
      left_out.push_back(fmt::format("some or all commands at {} of the states met", waiting));
    left_out.emplace_back("numbers and texts other than those that the rules mention or work out");
    left_out.emplace_back("commands on several things at once, GO TO, and some chains of orders");
    left_out.emplace_back(search.dice_matter()
                              ? "other falls of the dice, which do change what happens"
                              : "other falls of the dice");
    left_out.emplace_back(
        "states that differ only in bookkeeping, such as the count of moves or the order of "
        "things");
    return left_out;
  }

  SolveProgress progress_of(const Search& search) const {
    return {trial_.turns(), search.graph().size(), search.endings().size()};
  }

  std::vector<std::string> missing_from(const Search& search) const {
    std::vector<std::string> missing = endings_;
    for (const auto& [finish, node] : search.endings()) std::erase(missing, finish.ending);
    return missing;
  }

  Stop run(Search& search) {
    const std::uint64_t budget = options_.budget.value_or(SolveOptions::usual_budget);
    while (search.step()) {
      if (options_.on_progress) options_.on_progress(progress_of(search));
      if (trial_.turns() >= budget) return Stop::budget_spent;
      if (!search.has_won() && !has_tried_proof_ && trial_.turns() >= turns_before_any_proof)
        try_proof(search, steps_for_proof / 10);
      find_by_omission(search);
      const bool is_decided = search.has_won() || report_.cannot_be_won;
      if (options_.budget || trial_.turns() < least_turns || !is_decided) continue;
      if (search.has_won() && missing_from(search).empty()) return Stop::every_ending_found;
      if (trial_.turns() >=
          std::max(patience * search.turns_to_first_win(), least_turns_for_endings))
        return Stop::budget_spent;
    }
    return Stop::out_of_moves;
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

  /// A lesser ending is often the first win with something left undone, where the search, which
  /// presses on, is slow to look.
  void find_by_omission(Search& search) {
    const auto win =
        std::ranges::find_if(search.endings(), [](const auto& end) { return end.first.won; });
    if (win == search.endings().end() || std::exchange(has_tried_omission_, true)) return;
    const Commands found = commands_to(search.graph(), win->second);
    const Target reaches_another = [&](Trial& trial) {
      const std::vector<std::string> missing = missing_from(search);
      return std::ranges::count(missing, trial.finish().value_or(Finish{}).ending) != 0;
    };
    while (!missing_from(search).empty()) {
      const Commands commands = with_one_cut(trial_, options_.seed, found, reaches_another);
      if (commands.size() == found.size()) return;
      search.follow(commands);
    }
  }

  Solution solution_of(const Finish& finish, const Commands& found) {
    const Target target = [&](Trial& trial) { return trial.finish() == finish; };
    const auto failing_seed = [&](const Commands& commands) -> std::optional<std::uint32_t> {
      for (std::uint32_t i = 1; i <= other_seeds; ++i) {
        if (!reaches(trial_, options_.seed + i, commands, target)) return options_.seed + i;
      }
      return std::nullopt;
    };
    // A cut can leave commands that work only by luck, so a seed that shows that is then heeded.
    std::vector<std::uint32_t> seeds{options_.seed};
    while (true) {
      Commands commands = shortened(trial_, seeds, found, target);
      const std::optional<std::uint32_t> seed = failing_seed(commands);
      if (!seed || seeds.size() == seeds_kept_while_shortening ||
          !reaches(trial_, *seed, found, target)) {
        return {finish.ending, finish.won, std::move(commands), seed.has_value()};
      }
      seeds.push_back(*seed);
    }
  }

  Tools tools_;
  const native::World& world_;
  const SolveOptions& options_;
  Trial& trial_;
  SolveReport report_;
  bool has_tried_proof_ = false;
  bool has_tried_omission_ = false;
  std::vector<std::string> endings_;
};

}  // namespace

SolveReport solve_world(const std::filesystem::path& path, const SolveOptions& options) {
  const auto world = load_own_world(path, {.story = options.story});
  if (!uses_library(*world)) {
    throw BadInput(fmt::format("{}: only a world that uses the standard library can be solved",
                               path.string()));
  }
  const auto with_goals = std::make_shared<native::World>(*world);
  const Goals goals = find_goals(*with_goals);
  Trial trial(with_goals);
  trial.start(options.seed);
  if (const auto failure = trial.failure()) throw BadInput(*failure);
  const Facts facts(*world, goals);
  const MoveMaker moves(*with_goals, goals, facts);
  const ClosenessMeter closeness(goals, trial.game());
  HashSet fruitless;
  return Solver({*with_goals, trial, goals, facts, moves, closeness, fruitless}, options).solve();
}

}  // namespace twinlamp
