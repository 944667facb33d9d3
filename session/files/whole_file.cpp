#include "twinlamp/session/files/whole_file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

BadInput failure(const fs::path& path, int error) {
  return BadInput(fmt::format("{}: {}", path.string(), std::generic_category().message(error)));
}

bool write_all(const File& file, std::string_view contents) {
  return file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
         std::fflush(file.get()) == 0;
}

/// The links in /proc, to which /dev/stdout and /dev/fd/3 lead, stand for a stream that is open.
bool is_open_stream(const fs::path& link) {
  struct statfs system {};
  return statfs(fs::absolute(link).parent_path().c_str(), &system) == 0 &&
         system.f_type == PROC_SUPER_MAGIC;
}

/// The file that `path` leads to, which need not exist yet. Empty if it leads to an open stream.
std::optional<fs::path> follow_links(const fs::path& path) {
  constexpr int most_links = 40;
  fs::path file = path;
  for (int links = 0; links < most_links; ++links) {
    std::error_code no_link;
    const fs::path target = fs::read_symlink(file, no_link);
    if (no_link) return file;
    if (is_open_stream(file)) return std::nullopt;
    file = file.parent_path() / target;
  }
  throw failure(path, ELOOP);
}

/// Writes a new file beside `path`, with the owner and mode of any `old` one, and renames it.
bool write_and_rename(const fs::path& path, std::string_view contents, const struct stat* old) {
  const fs::path folder = fs::absolute(path).parent_path();
  const fs::path temporary = folder / fmt::format(".twinlamp-{}.tmp", gettid());
  unlink(temporary.c_str());
  const File file = open_file(temporary, "wbxe");
  if (!file) return false;
  const int descriptor = fileno(file.get());
  const bool is_like_old = !old || (fchown(descriptor, old->st_uid, old->st_gid) == 0 &&
                                    fchmod(descriptor, old->st_mode & ~S_IFMT) == 0);
  if (!is_like_old || !write_all(file, contents) || fsync(descriptor) != 0 ||
      std::rename(temporary.c_str(), path.c_str()) != 0) {
    const int error = errno;
    unlink(temporary.c_str());
    errno = error;
    return false;
  }
  // The new name survives a power cut only once its folder is synced too.
  if (const File listing = open_file(folder, "re")) fsync(fileno(listing.get()));
  return true;
}

/// Room is taken first, so that a full disk leaves the old contents alone.
bool write_in_place(const fs::path& path, std::string_view contents) {
  const File file = open_file(path, "r+be");
  if (!file) return false;
  const int descriptor = fileno(file.get());
  const auto size = static_cast<off_t>(contents.size());
  errno = size == 0 ? 0 : posix_fallocate(descriptor, 0, size);
  return errno == 0 && write_all(file, contents) && ftruncate(descriptor, size) == 0 &&
         fsync(descriptor) == 0;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const File file = open_file(path, "rbe");
  if (!file) throw failure(path, errno);
  // A file is read in one go if it states its size, which a pipe does not.
  struct stat about {};
  const std::size_t stated = fstat(fileno(file.get()), &about) == 0 && S_ISREG(about.st_mode)
                                 ? static_cast<std::size_t>(about.st_size)
                                 : 0;
  const auto check_size = [&](std::size_t size) {
    if (size <= limit) return;
    throw BadInput(
        fmt::format("{}: larger than the limit of {} MB", path.string(), limit / megabyte));
  };
  check_size(stated);
  std::string contents;
  for (std::size_t wanted = stated + 1;; wanted = 1 << 16) {
    const std::size_t start = contents.size();
    contents.resize(start + wanted);
    const std::size_t count = std::fread(&contents[start], 1, wanted, file.get());
    contents.resize(start + count);
    check_size(contents.size());
    if (count < wanted) break;
  }
  if (std::ferror(file.get())) throw failure(path, errno);
  return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
  const std::optional<fs::path> file = follow_links(path);
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (!file || (exists && !S_ISREG(old.st_mode))) return append_to_file(path, contents);
  if (!exists) {
    if (!write_and_rename(*file, contents, nullptr)) throw failure(path, errno);
    return;
  }
  if (access(path.c_str(), W_OK) != 0) throw failure(path, errno);
  // A new file cannot stand in for one that has other names or another owner, that is mounted in
  // its place, or whose folder is closed to us.
  if (old.st_nlink == 1) {
    if (write_and_rename(*file, contents, &old)) return;
    if (errno != EPERM && errno != EBUSY && errno != EACCES) throw failure(path, errno);
  }
  if (!write_in_place(*file, contents)) throw failure(path, errno);
}

void append_to_file(const fs::path& path, std::string_view text) {
  const File file = open_file(path, "abe");
  if (!write_all(file, text)) throw failure(path, errno);
}

bool would_be_replaced(const fs::path& path) {
  struct stat old {};
  return stat(path.c_str(), &old) == 0 && S_ISREG(old.st_mode) && old.st_size > 0 &&
         follow_links(path);
}

}  // namespace twinlamp
