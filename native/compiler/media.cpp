// Reads a world's lists of pictures and sounds. Their ids are apart from all other names, so that
// the room `quay` can have the picture `quay`. Rules hold an id as a word.
#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t most_media_files = 5000;

std::vector<MediaFile> media_files_in(Compilation& compilation, std::string_view section) {
  Mistakes& mistakes = compilation.mistakes;
  std::vector<MediaFile> files;
  for (const Node& entry : compilation.section(section)) {
    if (files.size() == most_media_files) {
      mistakes.add(entry.key_place(),
                   fmt::format("a world can have at most {} {}", most_media_files, section));
      break;
    }
    MediaFile& file = files.emplace_back(MediaFile{.id = entry.key, .place = entry.place});
    if (!is_id(entry.key)) {
      mistakes.add(entry.key_place(), "an id is lower-case letters, digits and _");
    }
    for (const Node& key : entry.items) {
      if (entry.is_mapping() && !has_key(media_keys, key.key))
        mistakes.unknown(key.key_place(), "key", key.key, media_keys);
    }
    const Node* path = entry.find_given("file");
    const Node* alt = entry.find_given("alt");
    if (!path || !alt || !path->is_scalar() || !alt->is_scalar()) {
      mistakes.add(entry.place,
                   "expected {file: PATH, alt: TEXT}; the text is for players who cannot see or "
                   "hear it");
      continue;
    }
    file.path = path->text;
    file.place = path->place;
    file.alt = compilation.translated("", *alt);
  }
  return files;
}

}  // namespace

void declare_media(Compilation& compilation) {
  World& world = compilation.world;
  world.pictures = media_files_in(compilation, "pictures");
  world.sounds = media_files_in(compilation, "sounds");
  const Node* cover = compilation.root.find_given("cover");
  if (cover && compilation.mistakes.expect(*cover, Node::Shape::scalar)) {
    world.cover = MediaFile{.path = cover->text, .alt = world.title, .place = cover->place};
  }
}

Value media_id(Compilation& compilation, std::string_view sort, std::string_view id,
               const SourceLocation& place) {
  World& world = compilation.world;
  const std::vector<MediaFile>& files = sort == "picture" ? world.pictures : world.sounds;
  if (number_among(files, id) == 0) {
    std::vector<std::string_view> known;
    known.reserve(files.size());
    for (const MediaFile& file : files) known.push_back(file.id);
    compilation.mistakes.unknown(place, sort, id, known);
  }
  return world.words.intern(id);
}

}  // namespace twinlamp::native
