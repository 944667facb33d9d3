#include "twinlamp/session/cartridges/world_loading.hpp"

#include "twinlamp/session/cartridges/translation/translated_world.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"

namespace twinlamp {

std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options) {
  if (!options.language.empty()) return translation::load_translated(path, options);
  return compile_world(read_definition(path), path, {}, options.story);
}

}  // namespace twinlamp
