#include "support/process.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {

std::vector<char*> pointers(std::vector<std::string>& strings) {
  std::vector<char*> result;
  for (std::string& text : strings) result.push_back(text.data());
  result.push_back(nullptr);
  return result;
}

int exit_code_of(int wait_status) {
  return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

int launch(const Launch& what) {
  std::vector<std::string> words = what.words;
  std::vector<std::string> environment = what.environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    // Of two with one name, a shell would take the later.
    const std::string name(*entry, std::strcspn(*entry, "=") + 1);
    const auto overrides = [&](const std::string& given) { return given.starts_with(name); };
    if (std::ranges::none_of(what.environment, overrides)) environment.emplace_back(*entry);
  }

  constexpr int writing = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, what.input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, what.output.c_str(), writing, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, what.errors.c_str(), writing, 0600);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words.front().c_str(), &files, nullptr,
                                 pointers(words).data(), pointers(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), words.front());

  int status = 0;
  waitpid(child, &status, 0);
  return exit_code_of(status);
}

Outcome run_program(const std::vector<std::string>& words, std::string_view input,
                    const std::filesystem::path& home) {
  const ScratchFolder scratch;
  const std::string folder = home.empty() ? scratch.path() : home;
  const Launch what{
      .words = words,
      .environment = {"XDG_DATA_HOME=" + folder + "/data", "XDG_CONFIG_HOME=" + folder + "/config",
                      "SDL_AUDIODRIVER=dummy", no_zork_server},
      .input = scratch.write("input", input),
      .output = scratch.path() / "output",
      .errors = scratch.path() / "errors"};
  const int exit_code = launch(what);
  return {exit_code, read_file(what.output), read_file(what.errors)};
}

Outcome run_twinlamp(std::vector<std::string> arguments, std::string_view input,
                     const std::filesystem::path& home) {
  arguments.insert(arguments.begin(), build_path("twinlamp"));
  return run_program(arguments, input, home);
}

}  // namespace twinlamp::testing
