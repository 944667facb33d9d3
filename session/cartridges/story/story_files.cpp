#include "twinlamp/session/cartridges/story/story_files.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/zmachine/formats/bytes.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using zmachine::Blorb;
using zmachine::StoryIdentity;

auto blaming(const fs::path& path, auto action) {
  try {
    return action();
  } catch (const zmachine::FormatError& error) {
    throw BadInput(fmt::format("{}: {}", path.string(), error.what()));
  }
}

/// The story that a Blorb says it goes with, if it says.
std::optional<StoryIdentity> story_named_in(std::string_view blorb) {
  if (!Blorb::is_blorb(blorb)) return std::nullopt;
  const auto chunk = zmachine::find_chunk(zmachine::read_form(blorb, "the Blorb"), "IFhd");
  if (!chunk) return std::nullopt;
  zmachine::ByteReader reader(*chunk, "the Blorb");
  return StoryIdentity{reader.word(), std::string(reader.bytes(6)), reader.word()};
}

bool are_releases_of_one_game(const StoryIdentity& one, const StoryIdentity& other) {
  const auto* first = zmachine::find_in_catalogue(one);
  const auto* second = zmachine::find_in_catalogue(other);
  return first != nullptr && second != nullptr && first->game.title == second->game.title;
}

/// Infocom's games have one Blorb each, which serves their other releases too.
void read_resources(StoryFiles& files, const fs::path& path) {
  std::string blorb = read_file(path, largest_blorb);
  const StoryIdentity& story = files.story.identity();
  const std::optional<StoryIdentity> named = story_named_in(blorb);
  if (named && *named != story && !are_releases_of_one_game(*named, story)) {
    files.warning = fmt::format("{} was made for another story ({}), so play goes on without it",
                                path.string(), named->describe());
    return;
  }
  files.resources = std::make_unique<const Blorb>(std::move(blorb));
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
      StoryFiles files{zmachine::Story(std::move(file)), std::make_unique<const Blorb>()};
      if (const auto beside = finder.beside(path))
        blaming(*beside, [&] { read_resources(files, *beside); });
      return files;
    }
    auto blorb = std::make_unique<const Blorb>(std::move(file));
    zmachine::Story story{std::string(blorb->story())};
    return {std::move(story), std::move(blorb)};
  });
}

StoryFiles read_story_with_blorb(const fs::path& path, const fs::path& blorb) {
  std::string file = read_file(path, largest_blorb);
  zmachine::Story story = blaming(path, [&] {
    if (!Blorb::is_blorb(file)) return zmachine::Story(file);
    return zmachine::Story(std::string(Blorb(std::move(file)).story()));
  });
  if (blorb.empty()) return {std::move(story), std::make_unique<const Blorb>()};
  std::string resources = read_file(blorb, largest_blorb);
  return {std::move(story),
          blaming(blorb, [&] { return std::make_unique<const Blorb>(std::move(resources)); })};
}

}  // namespace twinlamp
