// Asking about files and folders. One that cannot be looked at counts as absent, so that it is the
// attempt to use it which names the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace twinlamp {

bool is_there(const std::filesystem::path& path);
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
bool is_hidden(const std::filesystem::path& path);

/// In lower case, since files come from systems that ignore it.
std::string extension_of(const std::filesystem::path& path);
std::string stem_of(const std::filesystem::path& path);

/// What is directly in the folder, by name.
std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder);

/// Makes the folder and those above it, unless it is there. Throws `BadInput`, naming it.
void make_folder(const std::filesystem::path& folder);

/// An environment variable, which is empty if it is not set.
std::string environment(const char* name);

}  // namespace twinlamp
