#include "twinlamp/frontends/playing/signals.hpp"

#include <array>
#include <cerrno>
#include <string_view>
#include <system_error>

#include <poll.h>
#include <sys/inotify.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

bool is_readable(int descriptor, int timeout_ms) {
  pollfd waited{descriptor, POLLIN, 0};
  return poll(&waited, 1, timeout_ms) > 0;
}

bool is_world_source(const fs::path& name) {
  const fs::path extension = name.extension();
  return !name.string().starts_with('.') &&
         (extension == ".yaml" || extension == ".yml" || extension == ".lua" || extension == ".po");
}

}  // namespace

Signals::Signals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH}) sigaddset(&held, number);
  pthread_sigmask(SIG_BLOCK, &held, &before_);
  descriptor_ = signalfd(-1, &held, SFD_NONBLOCK | SFD_CLOEXEC);
  // A limit on the size of files then fails the write, as a full disk does.
  signal(SIGXFSZ, SIG_IGN);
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

FileWatch::FileWatch(const fs::path& path)
    : path_(fs::canonical(path)), descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw BadInput("cannot watch " + path.string() + ": " + std::generic_category().message(errno));
  }
  watch_folders();
}

FileWatch::~FileWatch() { close(descriptor_); }

// Many editors save by renaming a new file over the old, so it is folders that are watched.
void FileWatch::watch_folders() {
  constexpr auto changes = IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_CREATE;
  std::error_code gone;
  const bool folder = fs::is_directory(path_, gone);
  inotify_add_watch(descriptor_, (folder ? path_ : path_.parent_path()).c_str(), changes);
  for (fs::recursive_directory_iterator at(path_, gone), end; at != end; at.increment(gone)) {
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (at->is_directory(gone)) {
      inotify_add_watch(descriptor_, at->path().c_str(), changes);
    }
  }
}

bool FileWatch::take_changes() {
  constexpr int quiet_ms = 50;
  constexpr int most_bursts = 40;
  bool matters = false;
  alignas(inotify_event) std::array<char, 4096> events{};
  for (int burst = 0; burst < most_bursts && is_readable(descriptor_, quiet_ms); ++burst) {
    const ssize_t length = read(descriptor_, events.data(), events.size());
    for (ssize_t at = 0; at < length;) {
      const auto* event = reinterpret_cast<const inotify_event*>(events.data() + at);
      const fs::path name = event->len == 0 ? "" : event->name;
      matters = matters || name == path_.filename() || is_world_source(name);
      at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
    }
  }
  watch_folders();
  return matters;
}

Woken wait_for_any(const Signals& signals, FileWatch* watch, int timeout_ms) {
  while (true) {
    std::array waited{pollfd{signals.descriptor(), POLLIN, 0}, pollfd{STDIN_FILENO, POLLIN, 0},
                      pollfd{watch ? watch->descriptor() : -1, POLLIN, 0}};
    if (poll(waited.data(), waited.size(), timeout_ms) == 0) return Woken::timeout;
    if (waited[0].revents != 0) return Woken::signal;
    if (waited[2].revents != 0 && watch->take_changes()) return Woken::file_change;
    if (waited[1].revents != 0) return Woken::input;
  }
}

}  // namespace twinlamp::frontends
