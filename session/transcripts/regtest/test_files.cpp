#include "twinlamp/session/transcripts/regtest/test_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <fnmatch.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/regtest/blessed_transcript.hpp"
#include "twinlamp/session/transcripts/regtest/regtest_runner.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

/// A game is named from the test file's folder. With no name, it is the world that holds the file.
std::shared_ptr<const Cartridge> load_game(const fs::path& file, const std::string& name,
                                           const TestOptions& options) {
  const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
  if (name.empty()) {
    for (const fs::path& around : {folder, folder.parent_path()}) {
      if (is_world_folder(around)) return load_cartridge(around, options.loading);
    }
    throw BadInput(fmt::format(
        "{}: names no game; start it with '** game: CARTRIDGE', or use --game", file.string()));
  }
  try {
    return load_cartridge(
        is_there(folder / name) ? (folder / name).lexically_normal() : options.find_game(name),
        options.loading);
  } catch (const BadInput& problem) {
    throw BadInput(fmt::format("{}: {}", file.string(), problem.what()));
  }
}

bool is_regtest(const fs::path& path, const std::string& text) {
  if (is_test_file(path)) return extension_of(path) == ".regtest";
  TextLines lines(path.string(), text);
  while (const auto line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty() || content.starts_with('#') || parse_setting(content)) continue;
    return content.starts_with('*') && !content.ends_with('*');
  }
  return false;
}

bool is_chosen(const regtest::Test& test, const std::vector<std::string>& names) {
  if (names.empty()) return !test.is_partial();
  return std::ranges::any_of(names, [&](const std::string& name) {
    return name == "*" ? !test.is_partial() : names_test(name, test.name);
  });
}

std::vector<TestResult> run_regtest(const fs::path& path, std::string text,
                                    const TestOptions& options) {
  const regtest::File file = regtest::parse(std::move(text), path.string());
  std::map<std::string, std::shared_ptr<const Cartridge>> games;
  std::vector<TestResult> results;
  for (const regtest::Test& test : file.tests) {
    if (!is_chosen(test, options.names)) continue;
    auto& game = games[test.settings.game];
    if (!game) {
      game = options.cartridge ? options.cartridge : load_game(path, test.settings.game, options);
    }
    const std::uint32_t seed =
        options.seed.value_or(test.settings.seed.value_or(default_test_seed));
    results.push_back(regtest::run(file, test, *game,
                                   {.session = {.seed = seed}, .max_steps = options.max_steps}));
  }
  return results;
}

/// Linked folders are followed, each once.
void find_test_files(const fs::path& folder, std::set<fs::path>& folders_seen,
                     std::vector<fs::path>& files) {
  if (!folders_seen.insert(fs::canonical(folder)).second) return;
  // Unlike `paths_in` this throws, so that tests which cannot be listed are not passed over.
  const std::set<fs::path> paths(fs::directory_iterator(folder), fs::directory_iterator{});
  for (const fs::path& path : paths) {
    if (is_folder(path)) {
      find_test_files(path, folders_seen, files);
    } else if (is_test_file(path) && !fs::is_other(path)) {
      files.push_back(path);
    }
  }
}

TestResult run_transcript(const fs::path& path, const std::string& text,
                          const TestOptions& options) {
  return regtest::run_blessed_transcript(path, text, options, [&](const std::string& name) {
    return options.cartridge ? options.cartridge : load_game(path, name, options);
  });
}

}  // namespace

std::vector<TestResult> run_test_file(const fs::path& path, const TestOptions& options) {
  std::string text = read_file(path);
  if (is_regtest(path, text)) return run_regtest(path, std::move(text), options);
  if (!is_chosen({path.stem().string()}, options.names) && !options.names.empty()) return {};
  return {run_transcript(path, text, options)};
}

bool names_test(const std::string& wildcard, const std::string& name) {
  return wildcard == name || fnmatch(wildcard.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
}

bool is_test_file(const fs::path& path) {
  return extension_of(path) == ".regtest" || extension_of(path) == ".transcript";
}

std::vector<fs::path> test_files_in(const fs::path& path) {
  if (!is_folder(path)) return {path};
  std::vector<fs::path> files;
  std::set<fs::path> folders_seen;
  find_test_files(path, folders_seen, files);
  return files;
}

}  // namespace twinlamp
