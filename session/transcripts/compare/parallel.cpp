#include "twinlamp/session/transcripts/compare/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace twinlamp {

void in_parallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex failing;
  std::map<std::size_t, std::exception_ptr> failures;
  const auto take_work = [&] {
    for (std::size_t piece = next++; piece < count; piece = next++) {
      try {
        work(piece);
      } catch (...) {
        const std::lock_guard lock(failing);
        failures[piece] = std::current_exception();
        next = count;
      }
    }
  };
  const std::size_t threads =
      std::min<std::size_t>(jobs == 0 ? std::thread::hardware_concurrency() : jobs, count);
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < threads; ++i)
    helpers.push_back(std::async(std::launch::async, take_work));
  take_work();
  helpers.clear();  // This waits for each.
  if (!failures.empty()) std::rethrow_exception(failures.begin()->second);
}

}  // namespace twinlamp
