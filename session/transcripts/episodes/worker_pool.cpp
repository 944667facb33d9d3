#include "twinlamp/session/transcripts/episodes/worker_pool.hpp"

#include <algorithm>
#include <chrono>

namespace twinlamp {
namespace {

/// Gives the new value.
std::uint32_t await_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::microseconds(200);
  while (value == old && Clock::now() < deadline) {
    // Yielding is a system call, so most looks at the value go without it.
    for (int look = 0; look < 10'000; ++look) {
      if (value != old) return value;
    }
    std::this_thread::yield();
  }
  value.wait(old);
  return value;
}

}  // namespace

WorkerPool::WorkerPool(std::size_t pieces, unsigned threads)
    : shares_(std::max<std::size_t>(
          std::min<std::size_t>(threads == 0 ? std::thread::hardware_concurrency() : threads,
                                pieces),
          1)),
      failures_(pieces) {
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    shares_[i].begin = pieces * i / shares_.size();
    shares_[i].next = shares_[i].end = pieces * (i + 1) / shares_.size();
  }
  try {
    for (std::size_t i = 1; i < shares_.size(); ++i) helpers_.emplace_back([this, i] { serve(i); });
  } catch (...) {
    stop();
    throw;
  }
}

WorkerPool::~WorkerPool() { stop(); }

void WorkerPool::stop() {
  stopping_ = true;
  ++round_;
  round_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

// It waits for the pieces and not for the threads, so one that is slow to wake holds up nothing.
void WorkerPool::run(const std::function<void(std::size_t)>& work) {
  work_ = &work;
  unfinished_ = static_cast<std::uint32_t>(failures_.size());
  for (Share& share : shares_) share.next = share.begin;
  ++round_;
  round_.notify_all();
  take_pieces(0);
  for (std::uint32_t left = unfinished_; left != 0;) left = await_change(unfinished_, left);

  std::exception_ptr first;
  for (std::exception_ptr& failure : failures_) {
    if (!failure) continue;
    if (!first) first = failure;
    failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

void WorkerPool::serve(std::size_t thread) {
  for (std::uint32_t seen = 0; !stopping_;) {
    seen = await_change(round_, seen);
    take_pieces(thread);
  }
}

void WorkerPool::take_pieces(std::size_t thread) {
  std::uint32_t done = 0;
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    Share& share = shares_[(thread + i) % shares_.size()];
    for (std::size_t piece = share.next++; piece < share.end; piece = share.next++, ++done) {
      try {
        (*work_)(piece);
      } catch (...) {
        failures_[piece] = std::current_exception();
      }
    }
  }
  if (done != 0 && (unfinished_ -= done) == 0) unfinished_.notify_all();
}

}  // namespace twinlamp
