#include "twinlamp/frontends/playing/signals.hpp"

#include <array>

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace twinlamp::frontends {

Signals::Signals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH}) sigaddset(&held, number);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
  descriptor_ = signalfd(-1, &held, SFD_NONBLOCK | SFD_CLOEXEC);
  // A limit on the size of files, or a pipe whose reader has gone, then fails the write as a full
  // disk does. Otherwise it would end the program before the game was saved.
  for (const int number : {SIGXFSZ, SIGPIPE}) signal(number, SIG_IGN);
}

Signals::~Signals() {
  while (take()) continue;
  close(descriptor_);
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

std::optional<int> Signals::take() {
  signalfd_siginfo signal{};
  if (read(descriptor_, &signal, sizeof signal) != sizeof signal) return std::nullopt;
  return static_cast<int>(signal.ssi_signo);
}

Woken wait_for_any(const Signals& signals, FileWatch* watch, int timeout_ms, int speaker,
                   int sync) {
  while (true) {
    std::array waited{pollfd{signals.descriptor(), POLLIN, 0}, pollfd{STDIN_FILENO, POLLIN, 0},
                      pollfd{watch ? watch->descriptor() : -1, POLLIN, 0},
                      pollfd{speaker, POLLIN, 0}, pollfd{sync, POLLIN, 0}};
    if (poll(waited.data(), waited.size(), timeout_ms) == 0) return Woken::timeout;
    if (waited[0].revents != 0) return Woken::signal;
    if (waited[2].revents != 0 && watch->take_changes()) return Woken::file_change;
    if (waited[1].revents != 0) return Woken::input;
    if (waited[3].revents != 0) return Woken::sound;
    if (waited[4].revents != 0) return Woken::sync;
  }
}

}  // namespace twinlamp::frontends
