#include "twinlamp/session/cartridges/story/story_files.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using zmachine::Blorb;

auto blaming(const fs::path& path, auto action) {
  try {
    return action();
  } catch (const zmachine::FormatError& error) {
    throw BadInput(fmt::format("{}: {}", path.string(), error.what()));
  }
}

std::unique_ptr<const Blorb> read_resources(const std::optional<fs::path>& path) {
  if (!path) return std::make_unique<const Blorb>();
  return blaming(*path,
                 [&] { return std::make_unique<const Blorb>(read_file(*path, largest_blorb)); });
}

}  // namespace

StoryFiles read_story_files(const fs::path& path) {
  ResourceFinder finder;
  return read_story_files(path, finder);
}

StoryFiles read_story_files(const fs::path& path, ResourceFinder& finder) {
  std::string file = read_file(path, largest_blorb);
  return blaming(path, [&]() -> StoryFiles {
    if (!Blorb::is_blorb(file)) {
      zmachine::Story story(file);
      return {std::move(story), read_resources(finder.beside(path))};
    }
    auto blorb = std::make_unique<const Blorb>(std::move(file));
    zmachine::Story story(blorb->story());
    return {std::move(story), std::move(blorb)};
  });
}

}  // namespace twinlamp
