#include "twinlamp/session/player/sync/save_version.hpp"

#include <algorithm>
#include <array>
#include <new>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sha2.h>
#include <zlib.h>

#include "twinlamp/session/files/gzip.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/player/saves/records.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr int version_format = 1;
constexpr int gzip_window = MAX_WBITS + 16;
constexpr std::size_t longest_heading = std::size_t{1} << 16;
constexpr std::array<std::string_view, 4> kind_names{"save", "honours", "autosave", "deletion"};

BadInput damaged_version() { return BadInput("it is damaged"); }

std::string_view name_of(VersionKind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

bool is_hex(std::string_view text, std::size_t digits) {
  return text.size() == digits && text.find_first_not_of("0123456789abcdef") == text.npos;
}

enum class Extent { first_line, whole };

std::string gunzip(std::string_view packed, Extent extent) {
  const std::size_t limit = extent == Extent::whole ? largest_version : longest_heading;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(packed.size())};
  if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
  std::string bytes;
  std::array<char, 1024> block;
  int status = Z_OK;
  while (status == Z_OK && bytes.size() <= limit) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    const std::string_view more(block.data(), block.size() - stream.avail_out);
    bytes += more;
    if (extent == Extent::first_line && more.find('\n') != more.npos) status = Z_STREAM_END;
  }
  inflateEnd(&stream);
  if (status != Z_STREAM_END) throw damaged_version();
  return bytes;
}

Revision revision_in(const nlohmann::json& json) {
  if (!json.is_number_unsigned() || json.get<Revision>() == 0) throw damaged_version();
  return json.get<Revision>();
}

SaveVersion heading_from(const VersionId& id, const nlohmann::json& json) {
  const auto text = [&](const char* key) { return printable(json.at(key).get<std::string>()); };
  if (!json.at("format").is_number_integer() || !json.at("saved_ms").is_number_integer()) {
    throw damaged_version();
  }
  check_format(json["format"], version_format);
  if (text("game") != id.game || text("kind") != name_of(id.kind)) throw damaged_version();
  SaveVersion version{id};
  version.of_story = json.at("story");
  version.name = text("name");
  version.title = text("title");
  version.machine = text("machine");
  version.saved_ms = json["saved_ms"];
  version.lineage.revision = revision_in(json.at("revision"));
  for (const auto& each : json.at("replaces"))
    version.lineage.replaces.push_back(revision_in(each));
  const bool has_name = id.kind == VersionKind::save || id.kind == VersionKind::deletion;
  if (version.name.empty() == has_name) throw damaged_version();
  return version;
}

}  // namespace

std::string VersionId::text() const {
  return fmt::format("{}-{}-{}-{}", game, name_of(kind), digest, size);
}

std::optional<VersionId> take_version_id(std::string_view& text) {
  const std::string_view game = take_until(text, '-');
  const auto kind = std::ranges::find(kind_names, take_until(text, '-'));
  const std::string_view digest = take_until(text, '-');
  if (!is_hex(game, 16) || kind == kind_names.end() || !is_hex(digest, 32) ||
      text.starts_with('0')) {
    return std::nullopt;
  }
  const std::optional<std::size_t> size = take_number<std::size_t>(text);
  if (!size || *size > largest_version) return std::nullopt;
  return VersionId{static_cast<VersionKind>(kind - kind_names.begin()), std::string(game),
                   std::string(digest), *size};
}

std::string short_digest(std::string_view bytes, std::size_t digits) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digest.data());
  return {digest.data(), digits};
}

std::string pack_version(SaveVersion& version, std::string_view contents) {
  constexpr std::size_t longest_title = 200;
  version.title = to_utf8(to_characters(version.title).substr(0, longest_title));
  std::erase(version.lineage.replaces, 0);
  const nlohmann::json heading{{"format", version_format},
                               {"game", version.id.game},
                               {"kind", std::string(name_of(version.id.kind))},
                               {"story", version.of_story},
                               {"name", version.name},
                               {"title", version.title},
                               {"machine", version.machine},
                               {"saved_ms", version.saved_ms},
                               {"revision", version.lineage.revision},
                               {"replaces", version.lineage.replaces}};
  std::string file = gzipped(
      (heading.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n') += contents);
  version.id.digest = short_digest(file, 32);
  version.id.size = file.size();
  return file;
}

SaveVersion read_version_heading(const VersionId& id, std::string_view file) {
  const std::string start = gunzip(file, Extent::first_line);
  try {
    return heading_from(id, nlohmann::json::parse(start.substr(0, start.find('\n'))));
  } catch (const nlohmann::json::exception&) {
    throw damaged_version();
  }
}

std::string unpack_version(const VersionId& id, std::string_view file) {
  if (file.size() != id.size || short_digest(file, 32) != id.digest) throw damaged_version();
  read_version_heading(id, file);
  std::string contents = gunzip(file, Extent::whole);
  contents.erase(0, contents.find('\n') + 1);
  if (id.kind == VersionKind::honours) {
    decode_honours(contents);
  } else if (id.kind != VersionKind::deletion) {
    decode_saved_game(contents);
  }
  return contents;
}

}  // namespace twinlamp
