#include "twinlamp/session/files/paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

std::filesystem::file_status status_of(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::status(path, absent);
}

}  // namespace

namespace fs = std::filesystem;

bool is_there(const fs::path& path) { return fs::exists(status_of(path)); }
bool is_file(const fs::path& path) { return fs::is_regular_file(status_of(path)); }
bool is_folder(const fs::path& path) { return fs::is_directory(status_of(path)); }
bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }
std::string stem_of(const fs::path& path) { return lower_case(path.stem().string()); }

std::vector<fs::path> paths_in(const fs::path& folder) {
  std::error_code absent;
  std::vector<fs::path> paths{fs::directory_iterator(folder, absent), {}};
  std::ranges::sort(paths);
  return paths;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw BadInput(folder.string() + ": " + error.message());
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace twinlamp
