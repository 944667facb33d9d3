#include "twinlamp/frontends/playing/sync_process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <string>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/player/sync/account.hpp"
#include "twinlamp/session/player/sync/syncing.hpp"

namespace twinlamp::frontends {

void run_sync_process() {
  // The first process ends at once, so that the game has no child to wait for.
  if (fork() != 0) std::_Exit(EXIT_SUCCESS);
  try {
    sync_saves_unattended(data_folder());
  } catch (const std::exception&) {
    std::_Exit(EXIT_FAILURE);  // Not even the status can be written, and autosaves will say why.
  }
  std::_Exit(EXIT_SUCCESS);
}

// Its output is a pipe to which it writes nothing, and which closes when it ends.
void SyncProcess::start() {
  forget();
  std::array<int, 2> ends{};
  if (!has_data_folder() || !is_logged_in(data_folder()) || pipe2(ends.data(), O_CLOEXEC) != 0)
    return;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSID);

  std::string name(sync_process_name);
  const std::array<char*, 2> words{name.data(), nullptr};
  pid_t process = 0;
  if (posix_spawn(&process, "/proc/self/exe", &files, &attributes, words.data(), environ) == 0) {
    waitpid(process, nullptr, 0);
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  descriptor_ = ends[0];
}

bool SyncProcess::is_running() {
  pollfd closed{descriptor_, POLLIN, 0};
  if (descriptor_ >= 0 && poll(&closed, 1, 0) > 0) forget();
  return descriptor_ >= 0;
}

void SyncProcess::forget() {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
}

}  // namespace twinlamp::frontends
