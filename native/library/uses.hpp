// The key `uses`, which lays libraries under a world. If the world has `uses: [a, b]`, and `b` has
// `uses: [c, a]`, the layers are a, c, b and the world: each is laid once, above what it uses.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/definition.hpp"

namespace twinlamp::native {

struct SourceFile {
  std::string name;      ///< As mistakes show it.
  std::string identity;  ///< The same by whichever path the file was reached.
  std::function<std::string()> read;
};

/// Gives the files at a path that `uses` names. Throws `BadWorld`, with only the cause, if it
/// can't.
using FileFinder = std::function<std::vector<SourceFile>(const Node& path)>;

/// Adds a world's files and the libraries that they use. A file that is in a library's folder
/// belongs to the library, even if that folder is inside the world's.
void add_world_files(Definition& definition, const std::vector<SourceFile>& files,
                     std::string_view language, const FileFinder& find_files);

/// Adds the bundled libraries that documents already in the definition use.
void add_used_libraries(Definition& definition, std::string_view language);

}  // namespace twinlamp::native
