// A save knows rooms, things and variables by their ids. But it must also refer to parts of a world
// that need have no id: a rule that fires once, a text that varies, the steps that are waiting for
// an answer, a row of a table. Their positions change when the world is edited, so a save records
// what each one looked like, and finds it again by that (state/part_matching.hpp).
#pragma once

#include <cstdint>
#include <string_view>

namespace twinlamp::native {

/// Hashes of how a part is written.
struct Fingerprint {
  std::uint32_t id = 0;         ///< Of a rule's `id`, or 0 if it has none.
  std::uint32_t condition = 0;  ///< Of what decides when it is used.
  std::uint32_t outline = 0;    ///< Of its keys alone, which rewording leaves as they are.
  std::uint32_t contents = 0;   ///< Of its keys and their values.
  /// A SimHash of its words: the more words two parts share, the fewer of these bits differ.
  std::uint64_t words = 0;
  bool operator==(const Fingerprint&) const = default;
};

struct UnnamedPart {
  enum class Kind : std::uint8_t { once, varying_text, routine, record };
  Kind kind = Kind::once;
  /// Shared by the parts of one kind that have one owner, such as the once-only rules of the hall.
  std::uint32_t group = 0;
  Fingerprint fingerprint;
  std::int32_t index = 0;  ///< Of its routine, its record, or the first of its cells.
  std::int32_t cells = 0;  ///< How many cells hold its state.
};

/// An index into the world's unnamed parts, for what has a name of its own.
inline constexpr std::int32_t no_part = -1;

/// A hash that is the same in every build, so that it can be stored. It is FNV-1a, and then
/// SplitMix64's last steps, which make each bit depend on the whole text.
constexpr std::uint64_t stable_hash(std::string_view text, std::uint64_t seed = 0) {
  std::uint64_t hash = 0xCBF29CE484222325 ^ seed;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
  hash = (hash ^ (hash >> 30)) * 0xBF58476D1CE4E5B9;
  hash = (hash ^ (hash >> 27)) * 0x94D049BB133111EB;
  return hash ^ (hash >> 31);
}

}  // namespace twinlamp::native
