// What a file in a folder or a zip file is likely to be, going by its name.
#pragma once

#include <filesystem>
#include <string_view>

namespace twinlamp {

enum class FileRole {
  story,
  blorb,       ///< It holds a story, a packed world, or the pictures of a story beside it.
  uncertain,   ///< Some stories have such names, and so do other programs' files.
  world,       ///< YAML, which other programs use too.
  other_game,  ///< For a system that Twinlamp does not run.
  archive,     ///< Of a kind that Twinlamp does not open.
  other,
};

FileRole role_of(const std::filesystem::path& name);

/// For an `other_game` or an `archive`, its kind, such as "Glulx".
std::string_view format_of(const std::filesystem::path& name);

}  // namespace twinlamp
