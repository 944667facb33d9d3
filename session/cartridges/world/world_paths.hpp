// Which paths are worlds, and which files make one up.
#pragma once

#include <filesystem>
#include <vector>

#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp {

inline constexpr std::size_t largest_pack = 256 * megabyte;

/// Whether the path is a world's source or a packed world.
bool is_world(const std::filesystem::path& path);

/// Whether the path is a folder or has a YAML file's extension.
bool is_world_source(const std::filesystem::path& path);

/// Whether the file starts as a packed world does, whatever its name.
bool is_pack_file(const std::filesystem::path& path);

/// Whether the path starts with the folder's. Neither is made canonical first.
bool is_at_or_below(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Whether it is a folder with a `world.yaml` in it.
bool is_world_folder(const std::filesystem::path& path);

/// A `world.yaml` stands for its whole folder. Any other path stands for itself.
std::filesystem::path world_root(const std::filesystem::path& path);

/// The folders that a world's files may be in, which include those that links lead to.
std::vector<std::filesystem::path> folders_in_and_below(const std::filesystem::path& root);

/// Throws `BadInput` for a pipe or a device. One that is found in a world's folder, and that nobody
/// named, is likely to have no writer, and to open it would be to wait for ever.
void refuse_special_file(const std::filesystem::path& path);

/// The YAML files in and below a folder, `world.yaml` first. Throws `BadInput` if it is unreadable.
std::vector<std::filesystem::path> yaml_files_in(const std::filesystem::path& folder);

/// The world's YAML files, `world.yaml` first. Throws `BadInput` if a folder has none of that name.
std::vector<std::filesystem::path> world_files(const std::filesystem::path& path);

/// The folders and files that the world's `uses` leads to, as far as it can be read.
std::vector<std::filesystem::path> paths_used_by(const std::filesystem::path& path);

}  // namespace twinlamp
