#include "twinlamp/session/files/named_file.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

void refuse_other_kind(const std::filesystem::path& path, const FileKind& kind) {
  constexpr std::size_t largest_report = 1024 * megabyte;
  if (!would_be_replaced(path) || kind.recognises(read_file(path, largest_report))) return;
  throw BadInput(fmt::format(
      "{}: this is not {}, so it is left as it is; name another file, or delete it first",
      path.string(), kind.name));
}

void write_named_file(const std::filesystem::path& path, const FileKind& kind,
                      std::string_view contents) {
  refuse_other_kind(path, kind);
  replace_file(path, contents);
}

}  // namespace twinlamp
