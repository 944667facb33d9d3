// Running other programs, Twinlamp's own among them, from tests and benchmarks.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::testing {

inline constexpr const char* dfrotz = "/usr/games/dfrotz";

/// For the environment, so that no test can reach the real server by a slip.
inline constexpr const char* no_zork_server = "TWINLAMP_ZORK_MIRROR=none";

struct Launch {
  std::vector<std::string> words;        ///< The program, looked up on PATH, and its arguments.
  std::vector<std::string> environment;  ///< NAME=VALUE, put before this program's own.
  std::filesystem::path input = "/dev/null";
  std::filesystem::path output = "/dev/null";
  std::filesystem::path errors = "/dev/null";
};

/// The list that `exec` takes, which ends in null.
std::vector<char*> pointers(std::vector<std::string>& strings);

/// The exit code, or 128 and the signal's number.
int exit_code_of(int wait_status);

/// Runs to the end and gives the exit code.
int launch(const Launch& what);

struct Outcome {
  int exit_code = 0;
  std::string output;
  std::string errors;
};

/// Runs a program with `home` for its saves and settings, or with a scratch folder if that is
/// empty, so that no test meets a player's files.
Outcome run_program(const std::vector<std::string>& words, std::string_view input = "",
                    const std::filesystem::path& home = {});

/// The same for the `twinlamp` of this build.
Outcome run_twinlamp(std::vector<std::string> arguments, std::string_view input = "",
                     const std::filesystem::path& home = {});

}  // namespace twinlamp::testing
