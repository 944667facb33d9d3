// Where a player's files are kept, and the names that they get there.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

/// `$XDG_DATA_HOME/twinlamp`, which holds one folder for each cartridge. Throws `BadInput` if
/// neither that variable nor `HOME` is an absolute path.
std::filesystem::path data_folder();
bool has_data_folder();

/// `$XDG_CONFIG_HOME/twinlamp`. It throws in the same way.
std::filesystem::path config_folder();
bool has_config_folder();

/// Makes the folder, and any above it that are missing, for their owner alone. Throws `BadInput`.
void make_private_folder(const std::filesystem::path& folder);

/// Shuts everyone but its owner out of a folder, if it can.
void make_private(const std::filesystem::path& folder);

/// A path as a person types or drops it on a terminal: without its quotes, and with `~` expanded.
std::filesystem::path typed_path(std::string_view text);

/// Each file or folder whose path starts as this one, which is being typed, does.
std::vector<std::string> complete_path(const std::string& start);

/// At most 40 lower-case letters, digits and hyphens that recall `text`. It may be empty.
std::string slug(std::string_view text);

/// A name for one file or folder that stands for any text. Text that is a safe name already is
/// kept.
std::string file_name_for(std::string_view text);

/// Renames a file that could not be read, so that nothing overwrites it, and gives its new path.
std::filesystem::path keep_aside(const std::filesystem::path& file);

}  // namespace twinlamp
