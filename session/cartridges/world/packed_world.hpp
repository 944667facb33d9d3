// A world as one file: a Blorb whose executable chunk holds the world's compressed source.
// docs/publishing.md gives the layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "twinlamp/native/definition/definition.hpp"
#include "twinlamp/zmachine/formats/blorb.hpp"

namespace twinlamp {

inline constexpr std::string_view pack_chunk_type = "TWIN";

/// All of a world but its pictures and sounds.
struct PackedRules {
  struct File {
    std::string name;  ///< For messages alone. No file of this name is ever opened.
    std::string text;
  };
  struct Translation {
    std::string context;
    std::string original;
    std::string translated;
  };
  /// Each is an index into `files`.
  using FileList = std::vector<std::size_t>;

  std::string id;
  std::uint32_t media_checksum = 0;
  std::vector<File> files;
  FileList own_files;
  /// The files that each path in `uses` led to, by the name of the file that has it, and the path.
  std::map<std::pair<std::string, std::string>, FileList> used_files;
  std::map<std::string, std::vector<Translation>> languages;

  /// As `read_definition` gave for the world's folder.
  native::Definition definition(std::string_view language) const;
};

/// The data of the executable chunk. Throws `BadInput` if the rules are too large.
std::string compress_rules(const PackedRules& rules);

/// Of the pictures and sounds, which the compression's own checksum does not cover.
std::uint32_t checksum_of_media(const zmachine::Blorb& resources);

struct PackedWorld {
  /// Throws `BadInput`, naming `name`, if the bytes are no pack, or are damaged or too new.
  static std::shared_ptr<const PackedWorld> open(std::string bytes, const std::string& name);

  std::shared_ptr<const zmachine::Blorb> resources;
  PackedRules rules;
};

/// Whether the bytes start as a pack does. They may still be damaged.
bool starts_as_pack(std::string_view bytes);

}  // namespace twinlamp
