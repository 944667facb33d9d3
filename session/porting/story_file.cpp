#include "twinlamp/session/porting/story_file.hpp"

#include <array>

#include <fmt/core.h>
#include <sha2.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp {

std::string StoryFile::sha256() const {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  return SHA256Data(story->bytes().data(), story->length(), digest.data());
}

StoryFile read_story_file(const std::filesystem::path& path) {
  using zmachine::Blorb;
  using zmachine::Story;
  const std::string file = read_file(path);
  try {
    return {path, Blorb::is_blorb(file) ? std::make_shared<const Story>(Blorb(file).story())
                                        : std::make_shared<const Story>(file)};
  } catch (const zmachine::FormatError& error) {
    throw BadInput(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace twinlamp
