#include "twinlamp/session/files/whole_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const std::filesystem::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

BadInput failure(const std::filesystem::path& path, int error) {
  return BadInput(fmt::format("{}: {}", path.string(), std::generic_category().message(error)));
}

bool write_and_sync(const std::filesystem::path& path, std::string_view contents) {
  const File file = open_file(path, "wbe");
  return file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const File file = open_file(path, "rbe");
  if (!file) throw failure(path, errno);
  std::string contents;
  std::array<char, 1 << 16> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (contents.size() + count > limit) {
      throw BadInput(
          fmt::format("{}: larger than the limit of {} MB", path.string(), limit / megabyte));
    }
    contents.append(block.data(), count);
  }
  if (std::ferror(file.get())) throw failure(path, errno);
  return contents;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  const std::filesystem::path temporary = fmt::format("{}.{}.tmp", path.string(), gettid());
  if (!write_and_sync(temporary, contents) || std::rename(temporary.c_str(), path.c_str()) != 0) {
    const int error = errno;
    unlink(temporary.c_str());
    throw failure(path, error);
  }
  // The new name survives a power cut only once its folder is synced too.
  if (const File folder = open_file(std::filesystem::absolute(path).parent_path(), "re")) {
    fsync(fileno(folder.get()));
  }
}

void append_to_file(const std::filesystem::path& path, std::string_view text) {
  const File file = open_file(path, "abe");
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0) {
    throw failure(path, errno);
  }
}

}  // namespace twinlamp
