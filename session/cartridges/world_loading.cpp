#include "twinlamp/session/cartridges/world_loading.hpp"

#include "twinlamp/session/cartridges/translation/translated_world.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"
#include "twinlamp/session/cartridges/world/world_media.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

std::shared_ptr<const native::World> world_from(const WorldSource& source,
                                                const LoadOptions& options) {
  try {
    if (!options.language.empty()) return translation::load_translated(source, options);
    return compile_world(read_definition(source), source, {}, options.story);
  } catch (const BadInput& error) {
    // The files that a mistake names are inside the pack, so the pack is named too.
    const std::string name = source.path.string();
    if (!source.pack || std::string_view(error.what()).starts_with(name + ':')) throw;
    throw BadInput(name + ": " + error.what());
  }
}

}  // namespace

std::shared_ptr<const native::World> load_world(const std::filesystem::path& path,
                                                const LoadOptions& options) {
  return world_from(path, options);
}

std::shared_ptr<const Cartridge> load_world_cartridge(const WorldSource& source,
                                                      const LoadOptions& options) {
  const std::shared_ptr<const native::World> world = world_from(source, options);
  return world_cartridge(world, nullptr, [world, source] {
    if (source.pack) return source.pack->resources;
    return std::make_shared<const zmachine::Blorb>(write_blorb(read_media(*world, source.path)));
  });
}

}  // namespace twinlamp
