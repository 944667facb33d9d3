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
  std::function<void(const SolveProgress&)> on_progress;
  StorySources story;
};

struct Solution {
  std::string ending;  ///< Its id, or "won", "lost" or "died" where it has none.
  bool won = false;
  std::vector<std::string> commands;
  bool needs_seed = false;  ///< They failed with one of the other seeds that were tried.
};

struct DeadEnd {
  std::vector<std::string> commands;
  bool proved = false;  ///< Otherwise a search from there found no win.
};

struct FailedRule {
  std::string message;
  std::vector<std::string> commands;
};

struct SolveReport {
  enum class Extent {
    exhaustive,
    exhaustive_but_for_dice,  ///< Other dice could lead to states that were not met.
    every_ending_found,
    budget_spent,
  };

  std::vector<Solution> solutions;  ///< Wins first, and the best-scoring of them first.
  std::vector<std::string> endings_not_found;
  std::vector<DeadEnd> dead_ends;  ///< One for each last command.
  std::vector<FailedRule> failed_rules;
  Extent extent = Extent::exhaustive;
  SolveProgress total;
};

/// Throws `BadInput` if the path is not a sound world that uses the standard library.
SolveReport solve_world(const std::filesystem::path& path, const SolveOptions& options = {});

}  // namespace twinlamp
