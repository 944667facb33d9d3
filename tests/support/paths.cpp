#include "support/paths.hpp"

#include <cerrno>
#include <fstream>
#include <string>
#include <system_error>

#include <fmt/core.h>

namespace twinlamp::testing {

namespace fs = std::filesystem;

namespace {

bool& skipped() {
  static bool has = false;
  return has;
}

}  // namespace

fs::path source_path(std::string_view relative) { return fs::path(TWINLAMP_SOURCE) / relative; }

fs::path build_path(std::string_view relative) { return fs::path(TWINLAMP_BUILD) / relative; }

std::string probe_story() { return build_path("tests/probe.z5"); }
std::string night_ferry() { return build_path("tests/illustrated/night-ferry.zblorb"); }
std::string tutorial_story() { return build_path("cartridges/tutorial-z.z5"); }

fs::path shared_path(std::string_view relative) {
  return fs::path(TWINLAMP_SOURCE).parent_path() / "shared" / relative;
}

bool skipped_without(const fs::path& path) {
  if (fs::exists(path)) return false;
  fmt::print("SKIPPED: {} is absent\n", path.string());
  skipped() = true;
  return true;
}

bool has_skipped() { return skipped(); }

ScratchFolder::ScratchFolder() {
  std::string name = fs::temp_directory_path() / "twinlamp-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(std::string_view name, std::string_view contents) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << contents;
  return file;
}

}  // namespace twinlamp::testing
