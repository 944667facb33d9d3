// A story and its resources, read from disk.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp {

struct StoryFiles {
  zmachine::Story story;
  std::unique_ptr<const zmachine::Blorb> resources;  ///< Never null.
  std::string warning;  ///< For the player, if the Blorb beside the story was made for another.
};

/// Reads a Blorb that holds a story, or a story file and any Blorb of the same name beside it.
/// Throws `BadInput`, naming the file at fault.
StoryFiles read_story_files(const std::filesystem::path& path);
StoryFiles read_story_files(const std::filesystem::path& path, ResourceFinder& finder);

/// Takes the pictures and sounds from `blorb`, even if it was made for another story, or takes none
/// if that path is empty.
StoryFiles read_story_with_blorb(const std::filesystem::path& path,
                                 const std::filesystem::path& blorb);

}  // namespace twinlamp
