#include "twinlamp/native/library/library.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace twinlamp::native {

bool is_library_file(std::string_view name) {
  return std::ranges::count(library_files(), name, &LibraryFile::name) != 0;
}

void add_library(Definition& definition, std::string_view language) {
  std::set<std::string_view> languages;
  for (const LibraryFile& file : library_files()) {
    const std::string_view within = file.name.substr(file.name.find('/') + 1);
    const std::size_t slash = within.find('/');
    if (slash != within.npos) languages.insert(within.substr(0, slash));
    if (slash == within.npos || within.substr(0, slash) == language) {
      definition.add_yaml(file.text, std::string(file.name), Layer::library);
    }
  }
  if (!languages.contains(language)) {
    throw BadWorld(fmt::format("there are no stock messages in the language \"{}\", only in {}",
                               language, fmt::join(languages, ", ")));
  }
}

}  // namespace twinlamp::native
