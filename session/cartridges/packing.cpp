#include "twinlamp/session/cartridges/packing.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "twinlamp/native/world/unnamed_parts.hpp"
#include "twinlamp/session/cartridges/translation/translated_world.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/cartridges/world/world_media.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp {
namespace {

using zmachine::append_number;

/// An iFiction record must have an IFID, so a world that states none gets one from its names.
std::string ifid_for_record(const native::World& world) {
  if (!world.ifid.empty()) return world.ifid;
  return fmt::format("TWINLAMP-{:016X}",
                     native::stable_hash(world.id + '\n' + world.title + '\n' + world.author));
}

void describe_cover(pugi::xml_node cover, const zmachine::Picture& picture) {
  cover.append_child("format").text() =
      picture.format == zmachine::Picture::Format::png ? "png" : "jpg";
  cover.append_child("height").text() = picture.size.height;
  cover.append_child("width").text() = picture.size.width;
}

/// As section 5 of the Treaty of Babel defines it.
std::string ifiction_record(const native::World& world, const zmachine::Blorb& media) {
  pugi::xml_document record;
  pugi::xml_node declaration = record.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node index = record.append_child("ifindex");
  index.append_attribute("version") = "1.0";
  index.append_attribute("xmlns") = "http://babel.ifarchive.org/protocol/iFiction/";
  pugi::xml_node story = index.append_child("story");
  const auto add = [](pugi::xml_node parent, const char* name, std::string_view text) {
    if (!text.empty()) parent.append_child(name).text() = printable(text).c_str();
  };
  const pugi::xml_node identification = story.append_child("identification");
  add(identification, "ifid", ifid_for_record(world));
  add(identification, "format", "twinlamp");
  pugi::xml_node about = story.append_child("bibliographic");
  add(about, "title", world.title);
  add(about, "author", world.author.empty() ? "Anonymous" : world.author);
  add(about, "headline", world.headline);
  pugi::xml_node description;
  for (const std::string_view paragraph : lines_in(world.blurb)) {
    if (trimmed(paragraph).empty()) continue;
    description ? description.append_child("br") : description = about.append_child("description");
    description.append_child(pugi::node_pcdata).set_value(printable(paragraph).c_str());
  }
  if (world.cover) describe_cover(story.append_child("cover"), *media.picture(cover_number(world)));
  std::ostringstream text;
  record.save(text, " ");
  return std::move(text).str();
}

std::vector<BlorbResource> whole_media(const native::World& world,
                                       const std::filesystem::path& path) {
  std::string problems;
  std::vector<BlorbResource> media =
      read_media(world, path, [&](const native::MediaFile& file, const std::string& problem) {
        problems +=
            fmt::format("{}{}: {}", problems.empty() ? "" : "\n", to_string(file.place), problem);
      });
  if (!problems.empty()) throw BadInput(problems);
  return media;
}

void gather_translations(const WorldSource& source, const StorySources& story, PackedRules& rules) {
  for (const auto& [language, file] : translation::catalogues_of(source.path)) {
    const translation::Catalogue catalogue = translation::read_catalogue(file);
    translation::compile_translated(source, story, language, file, catalogue);
    std::vector<PackedRules::Translation>& messages = rules.languages[language];
    for (const auto& [id, translated] : catalogue.translated) {
      // The entry with no text is the catalogue's header, which has its translator's address.
      if (!id.text.empty()) messages.push_back({id.context, id.text, translated});
    }
  }
}

}  // namespace

std::string pack_world(const std::filesystem::path& path, const LoadOptions& options) {
  if (!is_world(path)) throw BadInput(fmt::format("{}: only a world can be packed", path.string()));
  const WorldSource source(path);
  if (source.pack) return std::string(source.pack->resources->file());

  const auto world = load_world(path, {.story = options.story});
  std::vector<BlorbResource> resources = whole_media(*world, path);
  const zmachine::Blorb media(write_blorb(resources));
  PackedRules rules{.id = world->id, .media_checksum = checksum_of_media(media)};
  gather_files(path, rules);
  gather_translations(source, options.story, rules);
  resources.insert(resources.begin(), {"Exec", 0, pack_chunk_type, compress_rules(rules)});

  const std::string record = ifiction_record(*world, media);
  std::string cover;
  std::string release;
  append_number(cover, cover_number(*world), 4);
  append_number(release, std::min(world->release, 0xFFFF), 2);
  std::vector<zmachine::Chunk> others{{"IFmd", record}};
  if (world->cover) others.push_back({"Fspc", cover});
  if (world->release != 0) others.push_back({"RelN", release});
  std::string pack = write_blorb(resources, others);
  PackedWorld::open(pack, path.string());  // No pack is given that could not be loaded.
  return pack;
}

bool is_pack(std::string_view bytes) { return starts_as_pack(bytes); }

std::shared_ptr<const Cartridge> load_pack(std::string bytes, const std::string& name,
                                           const LoadOptions& options) {
  return load_world_cartridge({name, PackedWorld::open(std::move(bytes), name)}, options);
}

}  // namespace twinlamp
