#include "twinlamp/native/library/library.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace twinlamp::native {
namespace {

constexpr std::string_view narration_folder = "narration";

struct Folders {
  std::string_view library;   // Empty for the standard one.
  std::string_view language;  // Empty for a file that every language shares.
};

Folders folders_of(const LibraryFile& file) {
  Folders folders;
  std::string_view rest = file.name.substr(file.name.find('/') + 1);
  for (std::size_t slash = rest.find('/'); slash != rest.npos; slash = rest.find('/')) {
    std::string_view& folder = slash == 2 ? folders.language : folders.library;
    if (folder.empty()) folder = rest.substr(0, slash);
    rest.remove_prefix(slash + 1);
  }
  return folders;
}

std::set<std::string_view> languages_of(std::string_view library) {
  std::set<std::string_view> languages;
  for (const LibraryFile& file : library_files()) {
    if (const Folders in = folders_of(file); in.library == library) languages.insert(in.language);
  }
  languages.erase("");
  return languages;
}

}  // namespace

bool is_library_file(std::string_view name) {
  return std::ranges::count(library_files(), name, &LibraryFile::name) != 0;
}

std::set<std::string_view> stock_languages() { return languages_of(""); }

std::set<std::string_view> optional_libraries() {
  std::set<std::string_view> names;
  for (const LibraryFile& file : library_files()) names.insert(folders_of(file).library);
  names.erase("");
  names.erase(narration_folder);
  names.erase(infocom_library);
  return names;
}

std::vector<LibraryFile> files_of_library(std::string_view library, std::string_view language) {
  if (!languages_of(library).contains(language)) language = "en";
  std::vector<LibraryFile> files;
  for (const LibraryFile& file : library_files()) {
    const Folders in = folders_of(file);
    if (in.library == library && (in.language.empty() || in.language == language)) {
      files.push_back(file);
    }
  }
  return files;
}

void add_library(Definition& definition, std::string_view language) {
  if (!stock_languages().contains(language)) {
    throw BadWorld(fmt::format("there are no stock messages in the language \"{}\", only in {}",
                               language, fmt::join(stock_languages(), ", ")));
  }
  for (const LibraryFile& file : files_of_library("", language)) {
    definition.add_yaml(file.text, std::string(file.name), Layer::library);
  }
}

void add_narration_library(Definition& definition, std::string_view language) {
  for (const LibraryFile& file : files_of_library(narration_folder, language)) {
    definition.add_yaml(file.text, std::string(file.name), Layer::library);
  }
}

}  // namespace twinlamp::native
