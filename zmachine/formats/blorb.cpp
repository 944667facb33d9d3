#include "twinlamp/zmachine/formats/blorb.hpp"

#include <algorithm>
#include <cmath>

#include "twinlamp/zmachine/formats/bytes.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view blorb_subject = "the Blorb";
constexpr std::uint32_t longest_side = 0x7FFF;

Size read_size(ByteReader& reader) {
  const std::uint32_t width = std::min(reader.number(4), longest_side);
  const std::uint32_t height = std::min(reader.number(4), longest_side);
  return {static_cast<int>(width), static_cast<int>(height)};
}

/// The size is in the start-of-frame segment, whose marker is C0 to CF but for C4, C8 and CC.
Size jpeg_size(ByteReader& reader) {
  reader.word();
  while (true) {
    // Decoders pass over stray bytes between segments, so some files have them.
    while (reader.byte() != 0xFF) continue;
    Byte marker = reader.byte();
    while (marker == 0xFF) marker = reader.byte();
    const bool has_no_segment = marker <= 1 || (marker >= 0xD0 && marker <= 0xD8);
    if (has_no_segment) continue;
    const Word length = reader.word();
    if (marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0)) break;
    reader.bytes(word(length - 2));
  }
  reader.byte();
  const int height = reader.word();
  return {reader.word(), height};
}

Picture describe_png(std::string_view data, ByteReader& reader) {
  reader.bytes(16);  // The signature, and the start of the first chunk.
  Picture picture{Picture::Format::png, data, read_size(reader)};
  constexpr Word alpha_channel = 4;
  picture.opaque = (reader.word() & alpha_channel) == 0;
  reader.bytes(7);  // The rest of that chunk.
  while (true) {
    const std::uint32_t length = reader.number(4);
    const std::string_view type = reader.bytes(4);
    if (type == "IDAT") return picture;
    if (type == "tRNS") picture.opaque = false;
    if (type == "PLTE") picture.palette_size = static_cast<int>(std::min(length / 3, 256U));
    reader.bytes(length);
    reader.bytes(4);  // Its checksum.
  }
}

/// A damaged picture does not stop the game. It is a placeholder with no size.
Picture read_picture(const Chunk& chunk) {
  ByteReader reader(chunk.data, "a picture in the Blorb");
  try {
    if (chunk.type == "JPEG") return {Picture::Format::jpeg, chunk.data, jpeg_size(reader), true};
    if (chunk.type == "Rect") return {Picture::Format::placeholder, {}, read_size(reader)};
    return chunk.type == "PNG " ? describe_png(chunk.data, reader) : Picture{};
  } catch (const FormatError&) {
    return {};
  }
}

double read_ratio(ByteReader& reader, double otherwise) {
  const double numerator = reader.number(4);
  const double denominator = reader.number(4);
  return denominator == 0 ? otherwise : numerator / denominator;
}

}  // namespace

bool Blorb::is_blorb(std::string_view file) { return is_form(file, "IFRS"); }

Blorb::Blorb(std::string file) : file_(std::move(file)) {
  if (!is_blorb(file_)) throw FormatError("this is not a Blorb");
  const std::vector<Chunk> chunks = read_form(file_, blorb_subject);
  const auto chunk_or_none = [&](std::string_view type) {
    return find_chunk(chunks, type).value_or("");
  };

  ByteReader index(chunk_or_none("RIdx"), blorb_subject);
  if (index.done()) throw index.damaged("it has no index");
  for (std::uint32_t left = index.number(4); left > 0; --left) {
    const std::string_view usage = index.bytes(4);
    const auto number = static_cast<int>(index.number(4));
    const std::size_t offset = index.number(4);
    const auto chunk = std::ranges::lower_bound(chunks, offset, {}, &Chunk::offset);
    if (chunk == chunks.end() || chunk->offset != offset) {
      throw index.damaged("its index points to no resource");
    }
    if (usage == "Pict") pictures_[number] = read_picture(*chunk);
    if (usage == "Snd ") sounds_[number] = read_sound(file_, *chunk);
    if (usage == "Exec") {
      executable_type_ = chunk->type;
      executable_ = chunk->data;
    }
  }

  read_notes_on_sounds(chunks, sounds_);
  metadata_ = chunk_or_none("IFmd");
  if (ByteReader release(chunk_or_none("RelN"), blorb_subject); !release.done())
    release_ = release.word();
  if (ByteReader cover(chunk_or_none("Fspc"), blorb_subject); chunk_or_none("Fspc").size() == 4) {
    cover_ = static_cast<int>(cover.number(4));
  }
  read_resolutions(chunk_or_none("Reso"));
  for (ByteReader adaptive(chunk_or_none("APal"), blorb_subject); !adaptive.done();) {
    const auto found = pictures_.find(static_cast<int>(adaptive.number(4)));
    if (found != pictures_.end()) found->second.adaptive = true;
  }
}

void Blorb::read_resolutions(std::string_view chunk) {
  ByteReader reader(chunk, blorb_subject);
  if (reader.done()) return;
  standard_screen_ = read_size(reader);
  if (standard_screen_.width == 0 || standard_screen_.height == 0) {
    throw reader.damaged("its standard screen has no size");
  }
  least_screen_ = read_size(reader);
  read_size(reader);  // The greatest screen.
  while (!reader.done()) {
    const auto found = pictures_.find(static_cast<int>(reader.number(4)));
    Picture::Scaling scaling;
    for (double* ratio : {&scaling.standard, &scaling.least, &scaling.most}) {
      *ratio = read_ratio(reader, *ratio);
    }
    if (found != pictures_.end()) found->second.scaling = scaling;
  }
}

std::string_view Blorb::story() const {
  if (executable_type_ == "ZCOD" || executable_type_ == "GLUL") return executable_;
  throw FormatError(executable_type_.empty()
                        ? "this Blorb holds only resources; open the story file that it goes with"
                        : "the game in this Blorb is not a Z-machine story");
}

const BlorbSound* Blorb::sound(int number) const {
  const auto found = sounds_.find(number);
  return found == sounds_.end() ? nullptr : &found->second;
}

const Picture* Blorb::picture(int number) const {
  const auto found = pictures_.find(number);
  return found == pictures_.end() ? nullptr : &found->second;
}

Size Blorb::least_screen() const {
  Size largest = least_screen_;
  for (const auto& [number, picture] : pictures_) {
    if (picture.scaling || number == cover_) continue;
    largest = {std::max(largest.width, picture.size.width),
               std::max(largest.height, picture.size.height)};
  }
  return largest;
}

Size Blorb::scaled_size(const Picture& picture, Size screen) const {
  if (!picture.scaling) return picture.size;
  const double room = std::min(static_cast<double>(screen.width) / standard_screen_.width,
                               static_cast<double>(screen.height) / standard_screen_.height);
  const auto& [standard, least, most] = *picture.scaling;
  const double ratio = std::min(std::max(room * standard, least), most);
  const auto scale = [&](int side) {
    return static_cast<int>(std::lround(std::min<double>(side * ratio, longest_side)));
  };
  return {scale(picture.size.width), scale(picture.size.height)};
}

}  // namespace twinlamp::zmachine
