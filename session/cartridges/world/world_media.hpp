// A world's pictures and sounds. They are held as a Blorb, whether they came from a folder or from
// a pack, so that they are decoded and played by the same code as a story's.
//
// Each has the number of its place in the world's list, from 1. The cover follows the last picture.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/world/world.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"

namespace twinlamp {

struct BlorbResource {
  std::string_view usage;  ///< "Pict", "Snd " or "Exec".
  int number = 0;
  std::string_view type;  ///< Of its chunk.
  std::string data;
};

/// The resources come first in the file, in this order, and then the other chunks.
std::string write_blorb(const std::vector<BlorbResource>& resources,
                        const std::vector<zmachine::Chunk>& others = {});

inline int cover_number(const native::World& world) {
  return static_cast<int>(world.pictures.size()) + 1;
}

/// Hears of a file that cannot be used, with a message that says which and why.
using MediaProblem = std::function<void(const native::MediaFile&, const std::string&)>;

/// Reads the files of the world that is at `path`. One that cannot be read, is of the wrong format
/// or lies outside the folders of the world and its libraries is left out. With `on_problem` it is
/// reported, and each file is also decoded to see that it is whole.
std::vector<BlorbResource> read_media(const native::World& world, const std::filesystem::path& path,
                                      const MediaProblem& on_problem = {});

}  // namespace twinlamp
