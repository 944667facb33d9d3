#include "twinlamp/session/cartridges/loading.hpp"

#include <fmt/core.h>

#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

namespace fs = std::filesystem;

std::shared_ptr<const Cartridge> load_cartridge(const fs::path& path, const LoadOptions& options) {
  if (is_world(path)) return load_world_cartridge(path, options);
  if (!options.language.empty()) {
    throw BadInput(fmt::format("{}: a story file has no translations", path.string()));
  }
  return load_story(path, options.blorb);
}

}  // namespace twinlamp
