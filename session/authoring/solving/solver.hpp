// Finds the commands that reach each of a world's endings, and the ways of making it unwinnable.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

struct SolveProgress {
  std::uint64_t turns = 0;
  std::size_t states = 0;
  std::size_t endings = 0;
};

struct SolveOptions {
  static constexpr std::uint64_t usual_budget = 3'000'000;

  std::uint32_t seed = 1;
  /// Turns to search for. If empty, it is the usual budget, or less once a win is found.
  std::optional<std::uint64_t> budget;
  /// Commands that win with this seed. The search starts from every position along them.
  std::optional<std::vector<std::string>> walkthrough;
  std::function<void(const SolveProgress&)> on_progress;
  StorySources story;
};

struct Solution {
  std::string ending;  ///< Its id, or "won", "lost" or "died" where it has none.
  bool won = false;
  std::vector<std::string> commands;
  bool needs_seed = false;  ///< They failed with one of the other seeds that were tried.
};

struct FailedRule {
  std::string message;
  std::vector<std::string> commands;
};

struct SolveReport {
  /// Why the search stopped. None of these is a proof of anything.
  enum class Stop { every_ending_found, budget_spent, out_of_moves };

  std::vector<Solution> solutions;  ///< Wins first, and the furthest on of them first.
  std::vector<std::string> endings_not_found;
  /// Proved: no commands can win it, whatever is typed and however the dice fall.
  bool cannot_be_won = false;
  /// Where there is neither a win nor a proof, it completes "There is no proof, because ...".
  std::string obstacle_to_proof;

  /// After each, it is proved that the world cannot be won. No two have the same last command.
  std::vector<std::vector<std::string>> dead_ends;
  /// After each, no win was found, but nothing is proved.
  std::vector<std::vector<std::string>> doubts;
  std::size_t detours = 0;  ///< The ways of straying from a win that might be dead ends.
  std::size_t detours_tried = 0;

  std::vector<FailedRule> failed_rules;
  Stop stop = Stop::out_of_moves;
  std::vector<std::string> not_tried;  ///< What the search left out, each as a phrase.
  SolveProgress total;
};

/// Throws `BadInput` if the path is not a sound world that uses the standard library, or if
/// the walkthrough does not win it.
SolveReport solve_world(const std::filesystem::path& path, const SolveOptions& options = {});

}  // namespace twinlamp
