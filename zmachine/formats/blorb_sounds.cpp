#include "twinlamp/zmachine/formats/blorb_sounds.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::size_t chunk_header_size = 8;

/// A player decodes an AIFF whole, at its own rate. A small file that claimed one sample a second
/// would fill the memory.
constexpr double longest_aiff_seconds = 600;

bool is_playable_aiff(std::string_view file) {
  try {
    const std::vector<Chunk> chunks = read_form(file, "a sound");
    ByteReader common(find_chunk(chunks, "COMM").value_or(""), "a sound");
    const int channels = common.word();
    const double frames = common.number(4);
    const int bytes_in_sample = (common.word() + 7) / 8;
    // The rate is an 80-bit floating-point number, of which the first 48 bits are enough.
    const int exponent = common.word() - 16383;
    const double rate = std::ldexp(common.number(4), exponent - 31);
    const auto stored = static_cast<double>(find_chunk(chunks, "SSND").value_or("").size());
    return channels > 0 && frames > 0 && frames * channels * bytes_in_sample <= stored &&
           frames <= rate * longest_aiff_seconds;
  } catch (const FormatError&) {
    return false;
  }
}

void read_loops(ByteReader reader, BlorbSounds& sounds) {
  while (!reader.done()) {
    const auto found = sounds.find(static_cast<int>(reader.number(4)));
    const bool loops = reader.number(4) == 0;
    if (found != sounds.end()) found->second.loops = loops;
  }
}

void read_descriptions(ByteReader reader, BlorbSounds& sounds) {
  for (std::uint32_t left = reader.done() ? 0 : reader.number(4); left > 0; --left) {
    const std::string_view usage = reader.bytes(4);
    const auto found = sounds.find(static_cast<int>(reader.number(4)));
    const std::string_view text = reader.bytes(reader.number(4));
    if (usage == "Snd " && found != sounds.end()) found->second.description = text;
  }
}

}  // namespace

BlorbSound read_sound(std::string_view blorb, const Chunk& chunk) {
  using Format = BlorbSound::Format;
  if (chunk.type == "OGGV") return {Format::ogg_vorbis, chunk.data};
  if (chunk.type == "MOD ") return {Format::tracker_module, chunk.data};
  if (chunk.type == "SONG") return {Format::tracker_module};  // Its samples are elsewhere.
  // An AIFF file is itself a chunk, so its header belongs to it.
  const std::string_view file = blorb.substr(chunk.offset, chunk_header_size + chunk.data.size());
  return {Format::aiff, chunk.type == "FORM" && is_playable_aiff(file) ? file : ""};
}

void read_notes_on_sounds(const std::vector<Chunk>& chunks, BlorbSounds& sounds) {
  for (const Chunk& chunk : chunks) {
    try {
      if (chunk.type == "Loop") read_loops({chunk.data, "the Blorb"}, sounds);
      if (chunk.type == "RDes") read_descriptions({chunk.data, "the Blorb"}, sounds);
    } catch (const FormatError&) {
      continue;  // The game can be played without the rest of that chunk.
    }
  }
}

}  // namespace twinlamp::zmachine
