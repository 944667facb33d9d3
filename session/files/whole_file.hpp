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

/// The one way to write a whole file. It follows links and keeps the owner and mode. The contents
/// go to a temporary file that is synced and renamed, so the path holds the old or the new whatever
/// happens. A pipe or device is written to directly. Throws `BadInput`, naming the file.
void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Whether `replace_file` would destroy something: the path is an ordinary file, and not empty.
bool would_be_replaced(const std::filesystem::path& path);

/// Makes the file if it is new. Throws `BadInput`, naming it, on failure.
void append_to_file(const std::filesystem::path& path, std::string_view text);

}  // namespace twinlamp
