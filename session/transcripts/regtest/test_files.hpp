// Running a file of tests, on either runtime: a RegTest file, or a blessed transcript, which is one
// that somebody has read and found right.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/transcripts/compare/difference.hpp"

namespace twinlamp {

inline constexpr std::uint32_t default_test_seed = 1;

struct TestOptions {
  std::shared_ptr<const Cartridge> cartridge;  ///< In place of the file's own `** game:`.
  std::optional<std::uint32_t> seed;           ///< In place of its `** seed:`.
  std::vector<std::string> names;              ///< Wildcards that choose among RegTest tests.
  std::uint64_t max_steps = default_max_steps;
  bool bless = false;  ///< Rewrite a transcript that differs.
  LoadOptions loading;
  /// Where the game of that name is, for a `** game:` that is no file beside the test.
  std::function<std::filesystem::path(std::string_view)> find_game = [](std::string_view name) {
    return name;
  };
};

struct TestFailure {
  int line = 0;  ///< 0 if there is none to name.
  std::string message;
  std::string reply;                     ///< The text that a check was made on.
  std::optional<Difference> difference;  ///< The blessed reply, and then the game's.
  bool fault = false;                    ///< The game faulted, or a rule of it failed.
};

struct TestResult {
  std::string name;
  std::vector<TestFailure> failures;
  bool rewritten = false;
};

/// Throws `BadInput` if the file, or the game that it names, cannot be used.
std::vector<TestResult> run_test_file(const std::filesystem::path& path,
                                      const TestOptions& options = {});

/// Whether one of `TestOptions::names` chooses the test of that name.
bool names_test(const std::string& wildcard, const std::string& name);

/// Whether it is named as a `.regtest` or a `.transcript`.
bool is_test_file(const std::filesystem::path& path);

/// The path itself, or if it is a folder, each such file under it.
std::vector<std::filesystem::path> test_files_in(const std::filesystem::path& path);

}  // namespace twinlamp
