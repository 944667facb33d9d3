// Starting a world.
#pragma once

#include <filesystem>
#include <string>

namespace twinlamp {

/// A random UUID, in capitals.
std::string new_ifid();

/// Makes the folder, with a small world named after it, a blessed transcript that wins that world,
/// and the schema. Throws `BadInput`, changing nothing, if the folder has anything in it but hidden
/// files.
void create_world(const std::filesystem::path& folder);

}  // namespace twinlamp
