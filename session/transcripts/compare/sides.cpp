#include "twinlamp/session/transcripts/compare/sides.hpp"

#include <fstream>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

// A transcript may be called anything, so it is whatever does not look like a cartridge.
bool is_transcript(const fs::path& path) {
  if (is_folder(path)) return false;
  if (!is_file(path)) return true;
  const Pattern cartridge_extension(R"(^\.(z[1-8]|z?blorb|z?blb|zlb|gblorb|ulx|dat|ya?ml)$)");
  if (cartridge_extension.find(extension_of(path))) return false;
  std::string start(12, ' ');
  std::ifstream(path).read(start.data(), std::ssize(start));
  const bool has_version = start[0] >= 1 && start[0] <= 8;
  return !has_version && !start.starts_with("Glul") && !start.ends_with("IFRS");
}

Side load_side(const SideSource& source, const StorySources& story) {
  const auto& [name, path] = source;
  if (is_transcript(path)) {
    return {name, nullptr, std::make_shared<Transcript>(load_transcript(path))};
  }
  return {name, load_cartridge(path, {.story = story}), nullptr};
}

}  // namespace

Both<Side> load_sides(const Both<SideSource>& sources, StorySources story) {
  Both<Side> sides;
  for (const std::size_t side : {0, 1}) {
    story.beside = sources[1 - side].path;
    sides[side] = load_side(sources[side], story);
  }
  return sides;
}

}  // namespace twinlamp
