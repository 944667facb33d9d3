#include "twinlamp/session/authoring/own_world.hpp"

#include <fmt/core.h>

#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

std::shared_ptr<const native::World> load_own_world(const std::filesystem::path& path,
                                                    const LoadOptions& options) {
  if (!is_world(path)) throw BadInput(fmt::format("{}: this is not a native world", path.string()));
  return load_world(path, options);
}

bool uses_library(const native::World& world) { return world.has_standard_library; }

}  // namespace twinlamp
