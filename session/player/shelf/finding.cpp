#include "twinlamp/session/player/shelf/finding.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp {

namespace fs = std::filesystem;

fs::path bundled_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path() / "cartridges";
}

fs::path find_cartridge(std::string_view name) {
  if (is_there(name)) return name;
  for (const fs::path& bundled : paths_in(bundled_folder())) {
    if (bundled.stem() == name) return bundled;
  }
  for (const ShelfCard& card : Shelf().cards()) {
    if (card.id == name) return card.path;
  }
  throw BadInput(fmt::format("{}: no such file, and no cartridge has that id", name));
}

std::vector<fs::path> search_shelf(const std::string& title, const std::string& serial) {
  std::vector<fs::path> paths;
  for (const ShelfCard& card : Shelf().cards()) {
    const bool is_likely = serial.empty() || card.label.title == title ||
                           card.label.identity.find(serial) != std::string::npos;
    if (is_likely) paths.push_back(card.path);
  }
  return paths;
}

}  // namespace twinlamp
