// Starting a thread for work on the network.
#pragma once

#include <csignal>
#include <future>
#include <utility>

namespace twinlamp {

/// The thread starts with every signal blocked, so that a hang-up goes to the one that saves.
/// Destroying the future joins it.
template <class Work>
auto start_in_background(Work work) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  auto result = std::async(std::launch::async, std::move(work));
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return result;
}

}  // namespace twinlamp
