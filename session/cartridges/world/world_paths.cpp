#include "twinlamp/session/cartridges/world/world_paths.hpp"

#include <algorithm>
#include <deque>
#include <fstream>
#include <set>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

bool is_yaml(const fs::path& path) {
  return extension_of(path) == ".yaml" || extension_of(path) == ".yml";
}

bool is_main_file(const fs::path& path) { return is_yaml(path) && stem_of(path) == "world"; }

void check_readable(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error) throw BadInput(fmt::format("{}: {}", folder.string(), error.message()));
}

/// Calls `on_folder` with each folder and `on_file` with everything else. Hidden files are editors'
/// and other tools', and are left out. Links are followed, but no folder is entered twice, and nor
/// is one that holds the root, since a link to that would take in all the world's neighbours.
void walk(const fs::path& root, const auto& on_folder, const auto& on_file) {
  std::error_code unreadable;
  const fs::path real_root = fs::canonical(root, unreadable);
  std::set<fs::path> entered{real_root};
  // Links wait until last, so that a folder goes by its own name if it can.
  std::deque<fs::path> links;
  std::deque<fs::path> waiting{root};
  while (!waiting.empty() || !links.empty()) {
    std::deque<fs::path>& queue = waiting.empty() ? links : waiting;
    const fs::path folder = std::move(queue.front());
    queue.pop_front();
    if (folder != root) {
      const fs::path real = fs::canonical(folder, unreadable);
      if (is_at_or_below(real_root, real) || !entered.insert(real).second) continue;
    }
    on_folder(folder);
    for (const fs::path& path : paths_in(folder)) {
      if (is_hidden(path)) continue;
      if (is_folder(path)) {
        (fs::is_symlink(path, unreadable) ? links : waiting).push_back(path);
      } else {
        on_file(path);
      }
    }
  }
}

}  // namespace

bool is_world(const fs::path& path) { return is_world_source(path) || is_pack_file(path); }

bool is_world_source(const fs::path& path) { return is_yaml(path) || is_folder(path); }

bool is_at_or_below(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool is_pack_file(const fs::path& path) {
  constexpr std::size_t past_the_longest_index = 128 << 10;
  if (!is_file(path)) return false;
  std::ifstream file(path, std::ios::binary);
  std::string start;
  for (const std::size_t size : {std::size_t{12}, past_the_longest_index}) {
    std::string more(size, '\0');
    start.append(more, 0, file.read(more.data(), std::ssize(more)).gcount());
    if (!zmachine::Blorb::is_blorb(start)) return false;
  }
  return starts_as_pack(start);
}

bool is_world_folder(const fs::path& path) {
  return std::ranges::any_of(paths_in(path), is_main_file);
}

fs::path world_root(const fs::path& path) {
  if (!is_main_file(path) || !is_file(path)) return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::vector<fs::path> folders_in_and_below(const fs::path& root) {
  std::vector<fs::path> folders;
  walk(
      root, [&](const fs::path& folder) { folders.push_back(folder); }, [](const fs::path&) {});
  return folders;
}

std::vector<fs::path> world_files(const fs::path& path) {
  const fs::path root = world_root(path);
  if (!is_folder(root)) return {root};
  if (!is_world_folder(root)) {
    check_readable(root);
    throw BadInput(fmt::format("{}: the folder has no world.yaml", root.string()));
  }
  return yaml_files_in(root);
}

std::vector<fs::path> yaml_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  walk(folder, check_readable, [&](const fs::path& file) {
    if (is_yaml(file)) files.push_back(file.lexically_normal());
  });
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return std::pair(!is_main_file(file), file); });
  return files;
}

void refuse_special_file(const fs::path& path) {
  if (is_there(path) && !is_file(path) && !is_folder(path)) {
    throw BadInput(fmt::format("{}: this is a pipe or a device, and not a file", path.string()));
  }
}

}  // namespace twinlamp
