#include "twinlamp/session/player/shelf/zip_file.hpp"

#include <algorithm>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <zip.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/shared_library.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

#define LIBZIP(function) TWINLAMP_FUNCTION(libzip(), function)

namespace twinlamp {
namespace {

constexpr std::size_t largest_zip_file = 1024 * megabyte;
constexpr std::size_t largest_member = 128 * megabyte;
constexpr std::size_t most_unpacked = 2048 * megabyte;
constexpr zip_int64_t most_members = 20'000;

// Debian 12 numbers the library 4, and its makers and later systems 5.
SharedLibrary libzip() {
  for (const char* name : {"libzip.so.4", "libzip.so.5"}) {
    if (const SharedLibrary library(name); library.is_installed()) return library;
  }
  throw BadInput("reading a zip file needs libzip, which is not installed");
}

BadInput zip_failure(int code) {
  switch (code) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return BadInput("it is locked with a password; unpack it first");
    case ZIP_ER_COMPNOTSUPP:
      return BadInput("it is packed in a way that libzip cannot read; unpack it first");
    case ZIP_ER_MULTIDISK: return BadInput("it is split over several files; unpack it first");
    default: return BadInput("the zip file is damaged or cut short");
  }
}

BadInput over_limit(std::string_view what, std::size_t limit) {
  return BadInput(fmt::format("{} than the limit of {} MB", what, limit / megabyte));
}

}  // namespace

bool is_zip_file(const std::filesystem::path& path) {
  std::string start(4, '\0');
  if (is_file(path)) std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == "PK\3\4" || start == "PK\5\6";
}

ZipFile::ZipFile(const std::filesystem::path& path) : archive_(nullptr, LIBZIP(zip_discard)) {
  std::error_code absent;
  const std::uintmax_t size = std::filesystem::file_size(path, absent);
  if (absent) throw BadInput(absent.message());
  if (size > largest_zip_file) throw over_limit("larger", largest_zip_file);
  int code = 0;
  archive_.reset(LIBZIP(zip_open)(path.c_str(), ZIP_RDONLY, &code));
  if (!archive_) throw zip_failure(code);

  const zip_int64_t count = LIBZIP(zip_get_num_entries)(archive_.get(), 0);
  if (count > most_members) {
    throw BadInput(fmt::format("it holds more than the limit of {} files", most_members));
  }
  const auto describe = LIBZIP(zip_stat_index);
  for (std::size_t number = 0; number < static_cast<std::size_t>(count); ++number) {
    zip_stat_t facts{};
    if (describe(archive_.get(), number, 0, &facts) != 0) throw zip_failure(ZIP_ER_INCONS);
    std::string name = printable(facts.name);
    std::ranges::replace(name, '\\', '/');
    if (!name.ends_with('/')) members_.push_back({std::move(name), facts.size, number});
  }
  std::ranges::stable_sort(members_, {}, &ZipMember::name);
}

std::string ZipFile::read(const ZipMember& member) {
  if (member.size > largest_member) throw over_limit("larger", largest_member);
  if (unpacked_ + member.size > most_unpacked) {
    throw over_limit("the zip file unpacks to more", most_unpacked);
  }
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      LIBZIP(zip_fopen_index)(archive_.get(), member.number, 0), LIBZIP(zip_fclose));
  if (!file) throw zip_failure(LIBZIP(zip_error_code_zip)(LIBZIP(zip_get_error)(archive_.get())));
  unpacked_ += member.size;

  // The checksum is tested by the read that finds the end.
  const auto read_into = LIBZIP(zip_fread);
  std::string bytes;
  std::string block(1 << 16, '\0');
  while (const zip_int64_t count = read_into(file.get(), block.data(), block.size())) {
    if (count < 0 || bytes.size() > member.size) throw zip_failure(ZIP_ER_CRC);
    bytes.append(block, 0, static_cast<std::size_t>(count));
  }
  if (bytes.size() != member.size) throw zip_failure(ZIP_ER_CRC);
  return bytes;
}

}  // namespace twinlamp

#undef LIBZIP
