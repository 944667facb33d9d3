#include "twinlamp/session/player/shelf/finding.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/downloading.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/player/shelf/zip_file.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

// Whoever has no data folder has added nothing, and needs none to run a script.
std::vector<ShelfCard> listed_cards() {
  return has_data_folder() ? Shelf().cards() : std::vector<ShelfCard>();
}

}  // namespace

fs::path bundled_folder() {
  // The loader has a name for a shared library, and none for the program itself.
  Dl_info symbol{};
  link_map* file = nullptr;
  dladdr1(reinterpret_cast<const void*>(&listed_cards), &symbol, reinterpret_cast<void**>(&file),
          RTLD_DL_LINKMAP);
  const bool in_library = file != nullptr && *file->l_name != '\0';
  return (in_library ? file->l_name : fs::read_symlink("/proc/self/exe")).parent_path() /
         "cartridges";
}

fs::path find_cartridge(std::string_view name) {
  if (is_address(name) || is_zip_file(name)) {
    throw BadInput(fmt::format("{}: this is {}; \"twinlamp add\" puts its games on the shelf", name,
                               is_address(name) ? "an address" : "a zip file"));
  }
  if (is_there(name)) return name;
  for (const fs::path& bundled : paths_in(bundled_folder())) {
    if (bundled.stem() == name) return bundled;
  }
  for (const ShelfCard& card : listed_cards()) {
    if (card.id == name && !card.bundled) return card.path;
  }
  throw BadInput(fmt::format("{}: no such file, and no cartridge has that id", name));
}

std::vector<fs::path> search_shelf(const std::string& title, const std::string& serial) {
  return likely_stories(listed_cards(), title, serial);
}

}  // namespace twinlamp
