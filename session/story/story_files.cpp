#include "twinlamp/session/story/story_files.hpp"

#include <set>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using zmachine::Blorb;

constexpr std::size_t largest_file = 128 * megabyte;

auto blaming(const fs::path& path, auto action) {
  try {
    return action();
  } catch (const zmachine::FormatError& error) {
    throw BadInput(fmt::format("{}: {}", path.string(), error.what()));
  }
}

/// Such files come from systems that ignore letter case, so their names may differ in it.
std::unique_ptr<const Blorb> read_resources_beside(const fs::path& story) {
  const std::string stem = lower_case(story.stem().string());
  std::set<fs::path> found;
  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator(fs::absolute(story).parent_path(), unlisted)) {
    const std::string extension = lower_case(entry.path().extension().string());
    if ((extension == ".blb" || extension == ".blorb") && entry.is_regular_file(unlisted) &&
        lower_case(entry.path().stem().string()) == stem) {
      found.insert(entry.path());
    }
  }
  if (found.empty()) return std::make_unique<const Blorb>();
  const fs::path& path = *found.begin();
  return blaming(path,
                 [&] { return std::make_unique<const Blorb>(read_file(path, largest_file)); });
}

}  // namespace

StoryFiles read_story_files(const fs::path& path) {
  std::string file = read_file(path, largest_file);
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
