#include "twinlamp/session/cartridges/world/packed_world.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <zlib.h>

#include "twinlamp/native/library/uses.hpp"
#include "twinlamp/session/cartridges/world/world_paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp {
namespace {

using zmachine::ByteReader;

constexpr int pack_format = 1;
constexpr std::size_t largest_rules = 96 * megabyte;
/// An entry may be a few bytes in the file and a hundred in memory.
constexpr std::size_t most_entries = 1'000'000;
constexpr std::string_view pack_subject = "the pack";

class RulesWriter {
 public:
  std::string write(const PackedRules& rules) && {
    text(rules.id);
    number(rules.media_checksum);
    number(rules.files.size());
    for (const auto& [name, source] : rules.files) {
      text(name);
      text(source);
    }
    list(rules.own_files);
    number(rules.used_files.size());
    for (const auto& [use, files] : rules.used_files) {
      text(use.first);
      text(use.second);
      list(files);
    }
    number(rules.languages.size());
    for (const auto& [language, translations] : rules.languages) {
      text(language);
      number(translations.size());
      for (const auto& [context, original, translated] : translations) {
        for (const std::string* part : {&context, &original, &translated}) text(*part);
      }
    }
    return std::move(bytes_);
  }

 private:
  void number(std::size_t value) { zmachine::append_number(bytes_, value, 4); }
  void text(std::string_view value) {
    number(value.size());
    bytes_ += value;
  }
  void list(const PackedRules::FileList& files) {
    number(files.size());
    for (const std::size_t file : files) number(file);
  }

  std::string bytes_;
};

class RulesReader {
 public:
  explicit RulesReader(std::string_view bytes) : reader_(bytes, pack_subject) {}

  PackedRules read() && {
    rules_.id = printable(text());
    rules_.media_checksum = reader_.number(4);
    for (std::size_t left = count(); left > 0; --left) {
      std::string name = printable(text());
      rules_.files.push_back({std::move(name), text()});
    }
    rules_.own_files = list();
    for (std::size_t left = count(); left > 0; --left) {
      std::pair use{printable(text()), text()};
      rules_.used_files.emplace(std::move(use), list());
    }
    for (std::size_t left = count(); left > 0; --left) {
      std::vector<PackedRules::Translation>& translations = rules_.languages[printable(text())];
      for (std::size_t messages = count(); messages > 0; --messages) {
        auto& [context, original, translated] = translations.emplace_back();
        for (std::string* part : {&context, &original, &translated}) *part = text();
      }
    }
    return std::move(rules_);
  }

 private:
  std::string text() { return std::string(reader_.bytes(reader_.number(4))); }

  std::size_t count() {
    const std::size_t entries = reader_.number(4);
    if (entries > entries_left_) throw reader_.damaged("it has too many parts");
    entries_left_ -= entries;
    return entries;
  }

  PackedRules::FileList list() {
    PackedRules::FileList files;
    for (std::size_t left = count(); left > 0; --left) {
      files.push_back(reader_.number(4));
      if (files.back() >= rules_.files.size()) throw reader_.damaged("a file of it is missing");
    }
    return files;
  }

  ByteReader reader_;
  PackedRules rules_;
  std::size_t entries_left_ = most_entries;
};

PackedRules expand_rules(std::string_view chunk) {
  constexpr std::size_t best_ratio = 1032;  // No data shrinks by more under deflate.
  ByteReader reader(chunk, pack_subject);
  const std::uint32_t format = reader.number(4);
  if (format > pack_format) {
    throw BadInput(fmt::format("the pack is in format {}, and needs a newer Twinlamp", format));
  }
  uLongf size = reader.number(4);
  if (size > largest_rules) {
    throw BadInput(fmt::format("the pack's rules are over {} MB", largest_rules / megabyte));
  }
  const std::string_view stream = chunk.substr(8);
  std::string bytes(std::min<std::size_t>(size, stream.size() * best_ratio), '\0');
  const bool is_whole =
      format == pack_format && bytes.size() == size &&
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                 reinterpret_cast<const Bytef*>(stream.data()), stream.size()) == Z_OK &&
      bytes.size() == size;
  if (!is_whole) throw reader.damaged("its rules cannot be read");
  return RulesReader(bytes).read();
}

}  // namespace

native::Definition PackedRules::definition(std::string_view language) const {
  const auto sources = [this](const FileList& list) {
    std::vector<native::SourceFile> found;
    found.reserve(list.size());
    for (const std::size_t i : list) {
      found.push_back({files[i].name, std::to_string(i), [this, i] { return files[i].text; }});
    }
    return found;
  };
  native::Definition read;
  native::add_world_files(read, sources(own_files), language, [&](const native::Node& path) {
    const auto found = used_files.find({*path.place.file, path.text});
    if (found == used_files.end()) throw native::BadWorld(path.text + " is not in the pack");
    return sources(found->second);
  });
  return read;
}

std::string compress_rules(const PackedRules& rules) {
  const std::string bytes = RulesWriter().write(rules);
  if (bytes.size() > largest_rules) {
    throw BadInput(
        fmt::format("the rules and translations are over {} MB", largest_rules / megabyte));
  }
  std::string chunk;
  zmachine::append_number(chunk, pack_format, 4);
  zmachine::append_number(chunk, bytes.size(), 4);
  uLongf size = compressBound(bytes.size());
  std::string stream(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(stream.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  return chunk.append(stream, 0, size);
}

std::uint32_t checksum_of_media(const zmachine::Blorb& resources) {
  std::string sums;
  for (int number = 1; const zmachine::Picture* picture = resources.picture(number); ++number) {
    zmachine::append_number(sums, checksum_of(picture->data), 4);
  }
  for (int number = 1; const zmachine::BlorbSound* sound = resources.sound(number); ++number) {
    zmachine::append_number(sums, checksum_of(sound->file), 4);
  }
  return checksum_of(sums);
}

std::shared_ptr<const PackedWorld> PackedWorld::open(std::string bytes, const std::string& name) {
  try {
    if (!starts_as_pack(bytes)) throw BadInput("this is not a packed world");
    if (bytes.size() > largest_pack) {
      throw BadInput(fmt::format("the pack is over {} MB", largest_pack / megabyte));
    }
    const auto world = std::make_shared<PackedWorld>();
    world->resources = std::make_shared<const zmachine::Blorb>(std::move(bytes));
    world->rules = expand_rules(world->resources->executable(pack_chunk_type));
    if (world->rules.media_checksum != checksum_of_media(*world->resources)) {
      throw BadInput("the pack is damaged: a picture or sound in it has changed");
    }
    return world;
  } catch (const zmachine::FormatError& error) {
    throw BadInput(fmt::format("{}: {}", name, error.what()));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", name, error.what()));
  }
}

// The index is a Blorb's first chunk, and the executable is a pack's second.
bool starts_as_pack(std::string_view bytes) {
  constexpr std::size_t index_length_at = 16;
  constexpr std::size_t index_at = 20;
  if (!zmachine::Blorb::is_blorb(bytes) || bytes.size() < index_at) return false;
  const std::size_t length = ByteReader(bytes.substr(index_length_at), pack_subject).number(4);
  return length < bytes.size() - index_at &&
         bytes.substr(index_at + length).starts_with(pack_chunk_type);
}

}  // namespace twinlamp
