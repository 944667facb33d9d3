// Reading, replacing and adding to a file in one piece.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace twinlamp {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Throws `BadInput`, naming the file, if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 64 * megabyte);

/// Writes a temporary file, syncs it and renames it, so that `path` holds either the old contents
/// or the new whatever happens. Throws `BadInput`, naming the file, on failure.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Makes the file if it is new. Throws `BadInput`, naming it, on failure.
void append_to_file(const std::filesystem::path& path, std::string_view text);

}  // namespace twinlamp
