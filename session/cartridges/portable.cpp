#include "twinlamp/session/cartridges/portable.hpp"

#include <vector>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/packing.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

PortableCartridge portable_story(const fs::path& path, const LoadOptions& options) {
  PortableCartridge portable{load_cartridge(path, options), path.filename().string()};
  portable.file = read_file(path, largest_blorb);
  std::optional<fs::path> blorb = options.blorb;
  if (!blorb && !zmachine::Blorb::is_blorb(portable.file)) {
    portable.warning = read_story_files(path).warning;
    if (portable.warning.empty()) blorb = ResourceFinder().beside(path);
  }
  if (blorb && !blorb->empty()) portable.blorb = read_file(*blorb, largest_blorb);
  return portable;
}

PortableCartridge portable_world(const fs::path& path, const LoadOptions& options) {
  if (options.blorb) throw BadInput(path.string() + ": a world takes no Blorb of pictures");
  PortableCartridge portable{.name = "world.blorb", .file = pack_world(path, options)};

  // Only a port asks for a story, and only it can tell which of those offered is the right one.
  std::vector<fs::path> offered;
  const auto offer = [&](const std::string& title, const std::string& serial) {
    if (options.story.given) return offered = {*options.story.given};
    return offered = options.story.search ? options.story.search(title, serial) : offered;
  };
  portable.cartridge =
      load_pack(portable.file, path.string(), {options.language, {.search = offer}});
  for (const fs::path& story : offered) {
    try {
      load_pack(portable.file, path.string(), {.story = {.given = story}});
      portable.story = read_file(story, largest_blorb);
      break;
    } catch (const BadInput&) {
      continue;
    }
  }
  return portable;
}

}  // namespace

PortableCartridge make_portable(const fs::path& path, const LoadOptions& options) {
  return is_world(path) ? portable_world(path, options) : portable_story(path, options);
}

}  // namespace twinlamp
