// Reading and compiling a world's file, or its folder of files.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp {

struct PackedRules;
struct PackedWorld;

/// Where a world is read from: its YAML files, or a pack.
struct WorldSource {
  /// Throws `BadInput` if the path is a pack's, and that is damaged.
  // NOLINTNEXTLINE(google-explicit-constructor): a path is a source.
  WorldSource(std::filesystem::path file_or_folder);
  WorldSource(std::filesystem::path name, std::shared_ptr<const PackedWorld> opened)
      : path(std::move(name)), pack(std::move(opened)) {}

  std::filesystem::path path;
  std::shared_ptr<const PackedWorld> pack;  ///< Null for YAML files.
};

/// Reads the world and the libraries that it uses, the bundled ones in that language. Throws
/// `BadInput` if a file cannot be read. Other mistakes are reported by `compile_world`.
native::Definition read_definition(const WorldSource& source, std::string_view language = "en");

/// Fills in the files of the world and its own libraries, named without regard to where it lies.
void gather_files(const std::filesystem::path& path, PackedRules& rules);

/// Gives the world its default id from the path, and what it borrows from a story. Throws
/// `BadInput` with every mistake.
std::shared_ptr<const native::World> compile_world(native::Definition definition,
                                                   const WorldSource& source,
                                                   native::CompileOptions options = {},
                                                   const StorySources& story = {});

}  // namespace twinlamp
