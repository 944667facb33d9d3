// Getting a story out of its file for the porter's tools, which read it and never run it.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace twinlamp {

namespace zmachine {
class Story;
}

struct StoryFile {
  std::filesystem::path path;
  std::shared_ptr<const zmachine::Story> story;

  /// Of the story as far as its header says that it goes, since copies differ in their padding.
  std::string sha256() const;
};

/// Reads a story file, or a Blorb that holds one. Throws `BadInput`.
StoryFile read_story_file(const std::filesystem::path& path);

}  // namespace twinlamp
