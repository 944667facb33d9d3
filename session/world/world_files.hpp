// Reading a world's file, or its folder of files.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/porting/story_sources.hpp"

namespace twinlamp {

/// Whether the path is a folder or has a YAML file's extension.
bool is_world(const std::filesystem::path& path);

/// Whether it is a folder with a `world.yaml` in it.
bool is_world_folder(const std::filesystem::path& path);

/// A `world.yaml` stands for its whole folder. Any other path stands for itself.
std::filesystem::path world_root(const std::filesystem::path& path);

/// The world's YAML files, `world.yaml` first. Throws `BadInput` if a folder has none of that name.
std::vector<std::filesystem::path> world_files(const std::filesystem::path& path);

/// Throws `BadInput` if a file cannot be read. Other mistakes are reported by `compile_world`.
native::Definition read_definition(const std::filesystem::path& path);

/// Gives the world its default id from the path, and what it borrows from a story. Throws
/// `BadInput` with every mistake.
std::shared_ptr<const native::World> compile_world(native::Definition definition,
                                                   const std::filesystem::path& path,
                                                   native::CompileOptions options = {},
                                                   const StorySources& story = {});

}  // namespace twinlamp
