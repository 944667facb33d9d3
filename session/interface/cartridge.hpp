// A loaded story or world. It never changes, so any number of sessions on any threads share one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/session.hpp"
#include "twinlamp/session/interface/vocabulary.hpp"

namespace twinlamp {

struct CartridgeLabel {
  /// What it calls itself: a story's release, serial and checksum, or a world's id. Two different
  /// cartridges may have the same.
  std::string identity;
  std::string title;
  std::string author;
  std::string kind;      ///< For display: "Z-machine v3" or "native".
  std::string ifid;      ///< The IFID that it states, in capitals, or empty.
  std::string headline;  ///< A subtitle, or empty.
  std::string blurb;     ///< A few paragraphs about the game, or empty.
};

/// A piece of prose that the cartridge can print.
struct Passage {
  PassageId id{};
  std::string text;
};

struct Achievement {
  std::string id;
  std::string title;
  std::string detail;
  bool secret = false;  ///< It is not named until it is earned.
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;  ///< Four bytes a pixel, row by row from the top.
};

/// A picture as it is stored, for a frontend that can decode it.
struct PictureFile {
  std::string_view media_type;  ///< "image/png" or "image/jpeg".
  std::string_view bytes;       ///< They last as long as the cartridge.
};

class Cartridge {
 public:
  virtual ~Cartridge() = default;

  virtual const CartridgeLabel& label() const = 0;

  /// A story's SHA-256, since a save of it suits that build alone. It is empty for a world, whose
  /// saves survive edits.
  virtual std::string build() const { return ""; }

  /// A fresh game, paused before its first step. It keeps alive what it needs of the cartridge.
  virtual std::unique_ptr<Session> open(const SessionOptions& options = {}) const = 0;

  /// Whether the cartridge's parser knows this word, in any letter case.
  virtual bool knows(std::string_view word) const = 0;
  virtual Vocabulary vocabulary() const = 0;
  virtual std::vector<Passage> passages() const = 0;
  virtual std::vector<Achievement> achievements() const { return {}; }

  /// Whether its own SAVE and RESTORE use Quetzal, the format that other interpreters read.
  virtual bool saves_as_quetzal() const { return false; }

  /// If it lays out whole screens round pictures, the size of screen that they were made for. It is
  /// best played at that size, with the frontend fitting each screen to its own.
  virtual std::optional<ScreenSize> illustrated_size() const { return std::nullopt; }
  bool is_illustrated() const { return illustrated_size().has_value(); }
  /// Empty if there is no such picture, or if it is a placeholder or cannot be decoded.
  virtual std::optional<Image> picture(const PictureId& /*id*/) const { return std::nullopt; }
  /// Empty if there is no such picture. It has its own palette, whatever the id says.
  virtual std::optional<PictureFile> picture_file(const PictureId& /*id*/) const {
    return std::nullopt;
  }
  virtual std::optional<PictureId> cover() const { return std::nullopt; }

  /// Whether its sessions can give an `Illustration`.
  virtual bool has_illustrations() const { return false; }
  /// Empty if it has none of that name, as when a save comes from another release.
  virtual std::optional<PictureId> illustration(std::string_view /*name*/) const {
    return std::nullopt;
  }

  virtual bool has_sounds() const { return false; }
  /// Empty if there is no sound of that number.
  virtual std::optional<SoundFile> sound(int /*number*/) const { return std::nullopt; }
};

}  // namespace twinlamp
