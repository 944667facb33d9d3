// The libraries that are built into the program, whose files are beside this one:
//
//   model.yaml                 the standard library
//   en/messages.yaml           its wording in one language; such a folder has a name of two letters
//   NAME/rules.yaml            an optional library, which a world takes with `uses: [NAME]`
//   NAME/en/messages.yaml      its wording
#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/definition.hpp"

namespace twinlamp::native {

struct LibraryFile {
  std::string_view name;  ///< Such as "library/model.yaml" or "library/en/messages.yaml".
  std::string_view text;
};

std::span<const LibraryFile> library_files();
bool is_library_file(std::string_view name);

/// Those of the standard library.
std::set<std::string_view> stock_languages();
/// Those that `uses` can name.
std::set<std::string_view> optional_libraries();

/// The library that a port of an Infocom story uses in place of the standard one.
inline constexpr std::string_view infocom_library = "infocom";

/// The files of an optional library, with its English wording if it lacks that language.
std::vector<LibraryFile> files_of_library(std::string_view library, std::string_view language);

/// Adds the standard library. Throws `BadWorld` if there is no such language.
void add_library(Definition& definition, std::string_view language);

/// Adds the part of the standard library that only a world with a `narration` needs.
void add_narration_library(Definition& definition, std::string_view language);

}  // namespace twinlamp::native
