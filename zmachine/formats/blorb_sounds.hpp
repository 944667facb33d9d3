// The sounds in a Blorb.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "twinlamp/zmachine/formats/iff.hpp"

namespace twinlamp::zmachine {

struct BlorbSound {
  enum class Format { aiff, ogg_vorbis, tracker_module };

  /// A story cannot say which sounds are music, so Blorb has the format decide.
  bool is_music() const { return format != Format::aiff; }

  Format format = Format::aiff;
  std::string_view file;         ///< Empty if it is of no format that can be played.
  std::string_view description;  ///< In UTF-8.
  bool loops = false;            ///< In version 3, where a story cannot ask for repeats itself.
};

using BlorbSounds = std::map<int, BlorbSound>;

/// `chunk` is one that `read_form` found in `blorb`.
BlorbSound read_sound(std::string_view blorb, const Chunk& chunk);

/// Adds what the Blorb's `Loop` and `RDes` chunks say, as far as they can be read.
void read_notes_on_sounds(const std::vector<Chunk>& chunks, BlorbSounds& sounds);

}  // namespace twinlamp::zmachine
