// Timing for the benchmarks, which report ratios between things timed in one run.
#pragma once

#include <functional>
#include <vector>

#include "support/process.hpp"

namespace twinlamp::testing {

using Task = std::function<void()>;

/// Runs the tasks in turn, `rounds` times over, and gives each one's best time in seconds. Taking
/// turns spreads any change in the machine's load over all of them.
std::vector<double> best_seconds(const std::vector<Task>& tasks, int rounds = 7);

/// A task that runs a program, and throws if it exits with any other code.
Task program_task(Launch what, int expected_code = 0);

/// `twinlamp run` playing a file of commands with seed 1, and its output discarded.
Task run_task(const std::filesystem::path& cartridge, const std::filesystem::path& commands);

/// The same for dfrotz.
Task dfrotz_task(const std::filesystem::path& story, const std::filesystem::path& commands);

/// The most memory that any child so far has held, so children must be run in rising order of size.
double peak_megabytes();

}  // namespace twinlamp::testing
