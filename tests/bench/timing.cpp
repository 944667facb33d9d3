#include "bench/timing.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/resource.h>

#include "support/paths.hpp"

namespace twinlamp::testing {

std::vector<double> best_seconds(const std::vector<Task>& tasks, int rounds) {
  std::vector<double> best(tasks.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      const auto start = std::chrono::steady_clock::now();
      tasks[i]();
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      best[i] = std::min(best[i], taken.count());
    }
  }
  return best;
}

Task program_task(Launch what, int expected_code) {
  return [what = std::move(what), expected_code] {
    if (const int code = launch(what); code != expected_code) {
      throw std::runtime_error(
          fmt::format("`{}` exited with {}", fmt::join(what.words, " "), code));
    }
  };
}

Task run_task(const std::filesystem::path& cartridge, const std::filesystem::path& commands) {
  return program_task(
      {.words = {build_path("twinlamp"), "run", cartridge, "--seed", "1"}, .input = commands});
}

Task dfrotz_task(const std::filesystem::path& story, const std::filesystem::path& commands) {
  // dfrotz counts the end of its input as a failure, so its exit code says nothing.
  return [=] {
    launch({.words = {dfrotz, "-m", "-q", "-s", "1", "-w", "80", story}, .input = commands});
  };
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace twinlamp::testing
