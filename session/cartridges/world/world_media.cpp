#include "twinlamp/session/cartridges/world/world_media.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using native::MediaFile;

constexpr std::size_t largest_media_file = 64 * megabyte;
constexpr std::size_t most_media_bytes = 192 * megabyte;
constexpr std::size_t iff_header_size = 8;

/// Where a world's or library's own files are, after any links.
fs::path real_folder_of(const fs::path& path) {
  std::error_code absent;
  return fs::canonical(is_folder(path) ? path : fs::absolute(path).parent_path(), absent);
}

/// Throws `BadInput` if it is of no format that a Blorb can hold.
BlorbResource picture_in(std::string bytes, const fs::path& path) {
  if (bytes.starts_with("\x89PNG")) return {"Pict", 0, "PNG ", std::move(bytes)};
  if (bytes.starts_with("\xFF\xD8\xFF")) return {"Pict", 0, "JPEG", std::move(bytes)};
  throw BadInput(fmt::format("{}: this is not a PNG or JPEG picture", path.string()));
}

BlorbResource sound_in(std::string bytes, const fs::path& path) {
  constexpr std::size_t first_packet = 28;
  constexpr std::string_view modules[] = {".mod", ".s3m", ".xm", ".it"};
  if (bytes.starts_with("OggS") && bytes.find("\x01vorbis") == first_packet) {
    return {"Snd ", 0, "OGGV", std::move(bytes)};
  }
  // An AIFF file is a chunk already.
  if (zmachine::is_form(bytes, "AIFF")) return {"Snd ", 0, "FORM", bytes.substr(iff_header_size)};
  if (!bytes.empty() && std::ranges::count(modules, extension_of(path)) != 0) {
    return {"Snd ", 0, "MOD ", std::move(bytes)};
  }
  throw BadInput(
      fmt::format("{}: this is not Ogg Vorbis, AIFF or a tracker module; `sox FILE NEW.ogg` "
                  "converts most sounds",
                  path.string()));
}

void check_whole(const BlorbResource& resource, const fs::path& path) {
  const zmachine::Blorb alone(write_blorb({resource}));
  if (resource.usage == "Pict" && !decode_picture(alone, {resource.number})) {
    throw BadInput(fmt::format("{}: the picture is damaged, or over 16 megapixels", path.string()));
  }
  if (resource.usage == "Snd " && alone.sound(resource.number)->file.empty()) {
    throw BadInput(fmt::format("{}: the sound is damaged, or over ten minutes", path.string()));
  }
}

class MediaReader {
 public:
  MediaReader(const fs::path& world, const MediaProblem& on_problem)
      : world_(world_root(world)), on_problem_(on_problem) {}

  void add(const MediaFile& file, int number,
           BlorbResource (*recognise)(std::string, const fs::path&), std::string_view failure) {
    const fs::path named_in = file.place.file ? *file.place.file : "";
    const fs::path path = named_in.parent_path() / file.path;
    try {
      BlorbResource resource = recognise(read(path, named_in), path);
      resource.number = number;
      if (on_problem_) check_whole(resource, path);
      resources_.push_back(std::move(resource));
    } catch (const BadInput& error) {
      if (on_problem_) on_problem_(file, fmt::format("{}: {}", failure, error.what()));
    }
  }

  std::vector<BlorbResource> take() { return std::move(resources_); }

 private:
  std::string read(const fs::path& path, const fs::path& named_in) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw BadInput(fmt::format("{}: {}", path.string(), error.message()));
    if (!belongs(real, named_in)) {
      throw BadInput(fmt::format("{}: this is outside the folders of the world and its libraries",
                                 path.string()));
    }
    refuse_special_file(path);
    std::string bytes = read_file(path, largest_media_file);
    if (size_ + bytes.size() > most_media_bytes) {
      throw BadInput(fmt::format("{}: with this, the pictures and sounds are over {} MB",
                                 path.string(), most_media_bytes / megabyte));
    }
    size_ += bytes.size();
    return bytes;
  }

  // Otherwise a world from a stranger could have a player's own photograph shown, or packed.
  bool belongs(const fs::path& real, const fs::path& named_in) {
    const auto holds = [&](const fs::path& owner) {
      const fs::path folder = real_folder_of(owner);
      return !folder.empty() && is_at_or_below(real, folder);
    };
    if (holds(world_) || holds(named_in)) return true;
    if (!libraries_) libraries_ = paths_used_by(world_);
    return std::ranges::any_of(*libraries_, holds);
  }

  fs::path world_;
  const MediaProblem& on_problem_;
  std::optional<std::vector<fs::path>> libraries_;
  std::vector<BlorbResource> resources_;
  std::size_t size_ = 0;
};

}  // namespace

std::string write_blorb(const std::vector<BlorbResource>& resources,
                        const std::vector<zmachine::Chunk>& others) {
  constexpr std::size_t entry_size = 12;
  // Before the first resource are the file's header and type, and the index with its count.
  std::size_t offset = 2 * iff_header_size + 4 + 4 + entry_size * resources.size();
  std::string index;
  zmachine::append_number(index, resources.size(), 4);
  std::vector<zmachine::Chunk> chunks(1);
  for (const auto& [usage, number, type, data] : resources) {
    index += usage;
    zmachine::append_number(index, number, 4);
    zmachine::append_number(index, offset, 4);
    offset += iff_header_size + data.size() + data.size() % 2;
    chunks.push_back({type, data});
  }
  chunks.front() = {"RIdx", index};
  chunks.insert(chunks.end(), others.begin(), others.end());
  return zmachine::write_form("IFRS", chunks);
}

std::vector<BlorbResource> read_media(const native::World& world, const fs::path& path,
                                      const MediaProblem& on_problem) {
  MediaReader reader(path, on_problem);
  int number = 0;
  for (const MediaFile& file : world.pictures) {
    reader.add(file, ++number, picture_in, fmt::format("the picture {} cannot be shown", file.id));
  }
  if (world.cover) {
    reader.add(*world.cover, cover_number(world), picture_in, "the cover cannot be shown");
  }
  number = 0;
  for (const MediaFile& file : world.sounds) {
    reader.add(file, ++number, sound_in, fmt::format("the sound {} cannot be played", file.id));
  }
  return reader.take();
}

}  // namespace twinlamp
