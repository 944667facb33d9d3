#include "twinlamp/session/cartridges/story/resource_finder.hpp"

#include <cctype>
#include <system_error>

#include "twinlamp/session/files/paths.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

std::multimap<std::string, fs::path> blorbs_in(const fs::path& folder) {
  std::multimap<std::string, fs::path> blorbs;
  std::error_code unlisted;
  for (const fs::path& path : fs::directory_iterator(folder, unlisted)) {
    // A folder may hold thousands of stories, and nearly all fail this first test.
    if (std::tolower(path.native().back() & 0xFF) != 'b') continue;
    const bool is_blorb = extension_of(path) == ".blb" || extension_of(path) == ".blorb";
    if (is_blorb && is_file(path)) blorbs.emplace(stem_of(path), path);
  }
  return blorbs;
}

}  // namespace

std::optional<fs::path> ResourceFinder::beside(const fs::path& story) {
  const auto [folder, is_new] = folders_.try_emplace(fs::absolute(story).parent_path());
  if (is_new) folder->second = blorbs_in(folder->first);
  std::optional<fs::path> found;
  for (auto [each, end] = folder->second.equal_range(stem_of(story)); each != end; ++each) {
    const fs::path& path = each->second;
    if (path.filename() != story.filename() && (!found || path < found)) found = path;
  }
  return found;
}

}  // namespace twinlamp
