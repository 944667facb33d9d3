// Writing a file that the user has named, where nobody can be asked whether to replace it. A slip
// such as `--junit world.yaml` must not cost anyone their world, while running the same command
// twice must replace its first report.
#pragma once

#include <filesystem>
#include <string_view>

namespace twinlamp {

struct FileKind {
  std::string_view name;  ///< For messages, such as "a JUnit report".
  /// Whether a file that holds this is of the kind, and so may be replaced.
  bool (*recognises)(std::string_view contents);
};

/// Throws `BadInput` if the path holds a file of another kind. Call it before any long work.
void refuse_other_kind(const std::filesystem::path& path, const FileKind& kind);

/// `refuse_other_kind`, and then `replace_file`.
void write_named_file(const std::filesystem::path& path, const FileKind& kind,
                      std::string_view contents);

}  // namespace twinlamp
