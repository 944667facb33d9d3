// Threads that do the same number of small pieces of work, round after round. A round may take less
// time than starting or waking a thread, so they stay, and spin for a moment before they sleep.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace twinlamp {

class WorkerPool {
 public:
  /// `threads` counts the caller's, and 0 is for one a core.
  WorkerPool(std::size_t pieces, unsigned threads);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  /// Calls `work` with the number of each piece. If any calls throw, so does this once all are
  /// done.
  void run(const std::function<void(std::size_t)>& work);

 private:
  /// The pieces with which one thread starts, so that each usually stays in one core's cache. A
  /// thread that has done its own goes on to the others'.
  struct alignas(64) Share {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::atomic<std::size_t> next = 0;
  };

  void serve(std::size_t thread);
  void take_pieces(std::size_t thread);
  void stop();

  std::vector<Share> shares_;
  std::vector<std::exception_ptr> failures_;  ///< One for each piece.
  const std::function<void(std::size_t)>* work_ = nullptr;
  std::atomic<std::uint32_t> round_ = 0;
  std::atomic<std::uint32_t> unfinished_ = 0;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace twinlamp
