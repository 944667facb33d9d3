#include "twinlamp/session/cartridges/world/world_paths.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

bool is_yaml(const fs::path& path) {
  return extension_of(path) == ".yaml" || extension_of(path) == ".yml";
}

bool is_main_file(const fs::path& path) { return is_yaml(path) && stem_of(path) == "world"; }

}  // namespace

bool is_world(const fs::path& path) { return is_yaml(path) || is_folder(path); }

bool is_world_folder(const fs::path& path) {
  return std::ranges::any_of(paths_in(path), is_main_file);
}

fs::path world_root(const fs::path& path) {
  if (!is_main_file(path) || !is_file(path)) return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::vector<fs::path> world_files(const fs::path& path) {
  const fs::path root = world_root(path);
  if (!is_folder(root)) return {root};
  std::vector<fs::path> files;
  try {
    if (std::none_of(fs::directory_iterator(root), fs::directory_iterator(), is_main_file)) {
      throw BadInput(fmt::format("{}: the folder has no world.yaml", root.string()));
    }
    // Hidden files are editors' and other tools', and no part of the world.
    for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
      if (is_hidden(*entry)) {
        entry.disable_recursion_pending();
      } else if (is_yaml(*entry) && !entry->is_directory()) {
        files.push_back(entry->path().lexically_normal());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw BadInput(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  }
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return std::pair(!is_main_file(file), file); });
  return files;
}

}  // namespace twinlamp
