// What machines exchange: one state of an autosave, of a named save or of the honours, or the
// deletion of a named save. A version is a file that never changes. It is gzip, and holds a line of
// JSON that describes it and then the save itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/player/saves/lineage.hpp"

namespace twinlamp {

/// In the order in which they are sent, so that a save which is kept from a conflict always arrives
/// before whatever takes its place.
enum class VersionKind { save, honours, autosave, deletion };

/// What a version's file name says.
struct VersionId {
  VersionKind kind = VersionKind::save;
  std::string game;    ///< 16 hex digits that stand for a world, or for one build of a story.
  std::string digest;  ///< The first 32 hex digits of the file's SHA-256.
  std::size_t size = 0;

  /// Such as "0123456789abcdef-autosave-0123456789abcdef0123456789abcdef-5120".
  std::string text() const;
  auto operator<=>(const VersionId&) const = default;
};

/// Removes an id from the front of the text. Empty if none stands there.
std::optional<VersionId> take_version_id(std::string_view& text);

struct SaveVersion {
  VersionId id;
  bool of_story = false;
  std::string name;  ///< Of a named save, or of the one that is deleted.
  Lineage lineage;   ///< A deletion has that of the save which it deletes.
  // These are for showing, and for choosing names. What is kept never depends on them.
  std::string title;
  std::string machine;
  std::int64_t saved_ms = 0;
};

inline constexpr std::size_t largest_version = std::size_t{65} << 20;

/// The first `digits` hex digits of the SHA-256.
std::string short_digest(std::string_view bytes, std::size_t digits);

/// Gives the file, and fills in the digest and size of the version's id.
std::string pack_version(SaveVersion& version, std::string_view contents);

// Each of these throws `BadInput` if the file is damaged or too new.

/// Reads only its start.
SaveVersion read_version_heading(const VersionId& id, std::string_view file);
/// Checks the whole file against its id, and that it holds what its heading says. Gives that.
std::string unpack_version(const VersionId& id, std::string_view file);

}  // namespace twinlamp
