// Reading and compiling a world's file, or its folder of files.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

/// Reads the world and the libraries that it uses, the bundled ones in that language. Throws
/// `BadInput` if a file cannot be read. Other mistakes are reported by `compile_world`.
native::Definition read_definition(const std::filesystem::path& path,
                                   std::string_view language = "en");

/// Throws `BadInput` unless it is a PNG or JPEG file.
std::string read_cover(const std::filesystem::path& path);

/// Gives the world its default id from the path, and what it borrows from a story. Throws
/// `BadInput` with every mistake.
std::shared_ptr<const native::World> compile_world(native::Definition definition,
                                                   const std::filesystem::path& path,
                                                   native::CompileOptions options = {},
                                                   const StorySources& story = {});

}  // namespace twinlamp
