#include "twinlamp/session/cartridges/loading.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/shelf/shelf.hpp"
#include "twinlamp/session/story/story_cartridge.hpp"
#include "twinlamp/session/world/world_cartridge.hpp"
#include "twinlamp/session/world/world_files.hpp"

namespace twinlamp {

namespace fs = std::filesystem;

std::shared_ptr<const Cartridge> load_cartridge(const fs::path& path, const LoadOptions& options) {
  if (is_world(path)) return world_cartridge(load_world(path, options));
  if (!options.language.empty()) {
    throw BadInput(fmt::format("{}: a story file has no translations", path.string()));
  }
  return load_story(path);
}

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

}  // namespace twinlamp
