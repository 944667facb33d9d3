// The standard library, whose files are beside this one. Those in a folder are for one language.
#pragma once

#include <span>
#include <string_view>

#include "twinlamp/native/definition/definition.hpp"

namespace twinlamp::native {

struct LibraryFile {
  std::string_view name;  ///< Such as "library/model.yaml" or "library/en/messages.yaml".
  std::string_view text;
};

std::span<const LibraryFile> library_files();
bool is_library_file(std::string_view name);

/// Throws `BadWorld` if there is no such language.
void add_library(Definition& definition, std::string_view language);

}  // namespace twinlamp::native
