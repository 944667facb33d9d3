#include "twinlamp/frontends/playing/file_watch.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

bool is_readable(int descriptor, int timeout_ms) {
  pollfd waited{descriptor, POLLIN, 0};
  return poll(&waited, 1, timeout_ms) > 0;
}

bool is_part_of_world(const fs::path& name) {
  constexpr std::string_view extensions[] = {".yaml", ".yml",  ".lua", ".po",  ".png",
                                             ".jpg",  ".jpeg", ".ogg", ".oga", ".aif",
                                             ".aiff", ".mod",  ".s3m", ".xm",  ".it"};
  return !is_hidden(name) && std::ranges::count(extensions, extension_of(name)) != 0;
}

}  // namespace

FileWatch::FileWatch(const fs::path& path)
    : path_(fs::absolute(world_root(path))), descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw BadInput("cannot watch " + path.string() + ": " + std::generic_category().message(errno));
  }
  watch_folders();
}

FileWatch::~FileWatch() { close(descriptor_); }

// Many editors save by renaming a new file over the old, so it is folders that are watched.
bool FileWatch::watch_folders() {
  constexpr auto changes = IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_CREATE;
  std::set<int> watches;
  const auto watch = [&](const fs::path& folder) {
    watches.insert(inotify_add_watch(descriptor_, folder.c_str(), changes));
  };
  // A file that is a link is saved in the folder that the link leads to.
  const auto watch_target = [&](const fs::path& file) {
    std::error_code gone;
    const fs::path target = fs::canonical(file, gone);
    if (gone) return;
    watch(target.parent_path());
    file_names_.insert(target.filename());
  };
  std::vector<fs::path> roots =
      is_world_source(path_) ? paths_used_by(path_) : std::vector<fs::path>();
  roots.push_back(path_);
  for (const fs::path& root : roots) {
    if (!is_folder(root)) {
      watch(root.parent_path());
      watch_target(root);
      continue;
    }
    for (const fs::path& folder : folders_in_and_below(root)) {
      watch(folder);
      for (const fs::path& file : paths_in(folder)) {
        if (is_part_of_world(file)) watch_target(file);
      }
    }
  }
  return std::exchange(watches_, watches) != watches;
}

bool FileWatch::take_changes() {
  constexpr int quiet_ms = 50;
  constexpr int most_bursts = 40;
  bool matters = false;
  alignas(inotify_event) std::array<char, 4096> events{};
  for (int burst = 0; burst < most_bursts && is_readable(descriptor_, quiet_ms); ++burst) {
    const ssize_t length = read(descriptor_, events.data(), events.size());
    for (ssize_t at = 0; at < length;) {
      const auto* event = reinterpret_cast<const inotify_event*>(events.data() + at);
      const fs::path name = event->len == 0 ? "" : event->name;
      matters = matters || name == path_.filename() || file_names_.contains(name) ||
                is_part_of_world(name);
      at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
    }
  }
  const bool has_other_folders = watch_folders();
  return matters || has_other_folders;
}

}  // namespace twinlamp::frontends
