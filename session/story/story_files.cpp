#include "twinlamp/session/story/story_files.hpp"

#include <cctype>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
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

std::unique_ptr<const Blorb> read_resources_beside(const fs::path& story) {
  const std::optional<fs::path> path = resources_beside(story);
  if (!path) return std::make_unique<const Blorb>();
  return blaming(*path,
                 [&] { return std::make_unique<const Blorb>(read_file(*path, largest_blorb)); });
}

}  // namespace

std::optional<fs::path> resources_beside(const fs::path& story) {
  std::optional<fs::path> found;
  const std::string stem = stem_of(story);
  std::error_code unlisted;
  for (const fs::path& path : fs::directory_iterator(fs::absolute(story).parent_path(), unlisted)) {
    // A folder may hold thousands of stories, and nearly all fail this first test.
    if (std::tolower(path.native().back() & 0xFF) != 'b') continue;
    const bool is_blorb = extension_of(path) == ".blb" || extension_of(path) == ".blorb";
    if (!is_blorb || stem_of(path) != stem || path.filename() == story.filename()) continue;
    if (is_file(path) && (!found || path < found)) found = path;
  }
  return found;
}

StoryFiles read_story_files(const fs::path& path) {
  std::string file = read_file(path, largest_blorb);
  return blaming(path, [&]() -> StoryFiles {
    if (!Blorb::is_blorb(file)) {
      zmachine::Story story(file);
      return {std::move(story), read_resources_beside(path)};
    }
    auto blorb = std::make_unique<const Blorb>(std::move(file));
    zmachine::Story story(blorb->story());
    return {std::move(story), std::move(blorb)};
  });
}

}  // namespace twinlamp
