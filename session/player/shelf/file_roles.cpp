#include "twinlamp/session/player/shelf/file_roles.hpp"

#include <string>

#include "twinlamp/session/files/paths.hpp"

namespace twinlamp {
namespace {

struct FileFormat {
  std::string_view extensions;  ///< With a space after each.
  FileRole role = FileRole::other;
  std::string_view name;
};

constexpr FileFormat file_formats[] = {
    {".z1 .z2 .z3 .z4 .z5 .z6 .z7 .z8 .zblorb .zlb ", FileRole::story},
    {".blb .blorb ", FileRole::blorb},
    {".dat .zip ", FileRole::uncertain},
    {".yaml .yml ", FileRole::world},
    {".ulx .gblorb .glb ", FileRole::other_game, "Glulx"},
    {".gam .t3 ", FileRole::other_game, "TADS"},
    {".hex ", FileRole::other_game, "Hugo"},
    {".taf ", FileRole::other_game, "ADRIFT"},
    {".acd .a3c ", FileRole::other_game, "Alan"},
    {".agx ", FileRole::other_game, "AGT"},
    {".7z ", FileRole::archive, "7-Zip"},
    {".rar ", FileRole::archive, "RAR"},
    {".tar .tgz ", FileRole::archive, "tar"},
    {".gz ", FileRole::archive, "gzip"},
};

FileFormat format_named(const std::filesystem::path& name) {
  const std::string extension = extension_of(name);
  for (const FileFormat& format : file_formats) {
    if (!extension.empty() && format.extensions.find(extension + ' ') != std::string::npos) {
      return format;
    }
  }
  return {};
}

}  // namespace

FileRole role_of(const std::filesystem::path& name) { return format_named(name).role; }

std::string_view format_of(const std::filesystem::path& name) { return format_named(name).name; }

}  // namespace twinlamp
