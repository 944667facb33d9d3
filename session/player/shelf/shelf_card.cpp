#include "twinlamp/session/player/shelf/shelf_card.hpp"

#include <algorithm>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "twinlamp/session/cartridges/story/story_release.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using CardJson = nlohmann::json;

constexpr int card_version = 3;

std::string text_at(const CardJson& json, const char* key) {
  return printable(json.at(key).get<std::string>());
}

template <class Number>
Number unsigned_of(const CardJson& json) {
  if (!json.is_number_unsigned()) throw BadInput("it is damaged");
  return json.get<Number>();
}

// JSON holds only UTF-8, and a path need not be that. Any other is stored as a list of its bytes.
CardJson write_path(const fs::path& path, const fs::path& folder) {
  std::string text = path.string();
  const std::string inside = (folder / "").string();
  if (text.starts_with(inside)) text.erase(0, inside.size());
  if (is_plain(text) || to_utf8(to_characters(text)) == text) return text;
  return std::vector<std::uint8_t>(text.begin(), text.end());
}

fs::path read_path(const CardJson& json, const fs::path& folder) {
  if (!json.is_array()) return folder / json.get<std::string>();
  std::string text;
  for (const CardJson& byte : json) text += unsigned_of<char>(byte);
  return folder / text;
}

CardJson write_sample(const HashSample& sample) {
  return {{"total", sample.total}, {"hashes", sample.hashes}};
}

HashSample read_sample(const CardJson& json) {
  HashSample sample{.total = unsigned_of<std::size_t>(json.at("total"))};
  for (const CardJson& hash : json.at("hashes")) {
    sample.hashes.push_back(unsigned_of<std::uint32_t>(hash));
  }
  return sample;
}

CardJson write_sketch(const WorldSketch& sketch) {
  return {{"id", sketch.id},
          {"ifid", sketch.ifid},
          {"title", sketch.title},
          {"digest", sketch.digest},
          {"entities", write_sample(sketch.entities)},
          {"details", write_sample(sketch.details)}};
}

WorldSketch read_sketch(const CardJson& json) {
  return {.id = text_at(json, "id"),
          .ifid = text_at(json, "ifid"),
          .title = text_at(json, "title"),
          .digest = text_at(json, "digest"),
          .entities = read_sample(json.at("entities")),
          .details = read_sample(json.at("details"))};
}

ShelfCard read_fields(const CardJson& json, const fs::path& folder) {
  const int version = unsigned_of<int>(json.at("version"));
  if (version != 1 && version != 2) check_format(version, card_version);
  ShelfCard card{.id = text_at(json, "id"),
                 .path = read_path(json.at("path"), folder),
                 .removed = json.at("removed"),
                 .folder = folder};
  card.label.identity = text_at(json, "identity");
  card.label.title = text_at(json, "title");
  card.label.author = text_at(json, "author");
  card.label.kind = text_at(json, "kind");
  if (version == 1) return card;

  card.label.ifid = text_at(json, "ifid");
  card.bundled = json.at("bundled");
  for (const CardJson& build : json.at("builds")) {
    card.builds.push_back({text_at(build, "digest"), read_path(build.at("file"), folder)});
  }
  for (const CardJson& source : json.at("sources")) card.sources.push_back(read_path(source, {}));
  if (json.contains("sketch")) card.sketch = read_sketch(json["sketch"]);
  if (version == 2) return card;

  card.label.headline = text_at(json, "headline");
  card.banner_was_read = json.at("banner_was_read");
  card.name = text_at(json, "name");
  return card;
}

}  // namespace

int ShelfCard::year() const { return release_of(label).value_or(StoryRelease{}).year; }

bool ShelfCard::has_build(std::string_view digest) const {
  return std::ranges::count(builds, digest, &StoryBuild::digest) != 0;
}

std::string encode(const ShelfCard& card) {
  CardJson json{{"version", card_version},         {"id", card.id},
                {"identity", card.label.identity}, {"ifid", card.label.ifid},
                {"title", card.label.title},       {"author", card.label.author},
                {"kind", card.label.kind},         {"path", write_path(card.path, card.folder)},
                {"removed", card.removed},         {"bundled", card.bundled},
                {"builds", CardJson::array()},     {"sources", CardJson::array()}};
  json["headline"] = card.label.headline;
  json["banner_was_read"] = card.banner_was_read;
  json["name"] = card.name;
  for (const auto& [digest, file] : card.builds) {
    json["builds"].push_back({{"digest", digest}, {"file", write_path(file, card.folder)}});
  }
  for (const fs::path& source : card.sources) json["sources"].push_back(write_path(source, {}));
  if (card.sketch) json["sketch"] = write_sketch(*card.sketch);
  return json.dump(-1, ' ', false, CardJson::error_handler_t::replace) + '\n';
}

ShelfCard decode_shelf_card(std::string_view bytes, const fs::path& folder) {
  try {
    return read_fields(CardJson::parse(bytes), folder);
  } catch (const CardJson::exception&) {
    throw BadInput("it is damaged");
  }
}

}  // namespace twinlamp
