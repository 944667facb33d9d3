// Enough of a world to know it again after it has been moved, renamed or edited. Its id, title and
// IFID are only clues, since any of them may be absent, be changed, or be copied to another world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace twinlamp {

/// A set of hashes, or just the smallest of them, which are a fair sample of the rest.
struct HashSample {
  std::vector<std::uint32_t> hashes;  ///< In order.
  std::size_t total = 0;              ///< How many the whole set has.
};

struct WorldSketch {
  // As the world states them, and otherwise empty.
  std::string id;
  std::string ifid;
  std::string title;

  std::string digest;               ///< Of its files, so that any edit changes it.
  HashSample entities;              ///< The ids of its rooms, things and so on.
  HashSample details;               ///< Those, and each value with the keys that lead to it.
  bool has_other_entities = false;  ///< From a library, or from the story that it is a port of.
};

/// Quicker than a whole sketch. Throws `BadInput` if the world's files cannot be read.
std::string digest_of_world(const std::filesystem::path& path);

/// Throws `BadInput` if the world's files cannot be read, or are not YAML.
WorldSketch sketch_world(const std::filesystem::path& path);

/// The same with only a sample of the hashes, which is small enough for a card.
WorldSketch shortened(WorldSketch sketch);

/// From 0 to 1, how many of their details two worlds share. `now` must not be shortened.
double likeness(const WorldSketch& then, const WorldSketch& now);

/// Whether `now` can be what has become of `then`. The fewer clues agree, the more of the contents
/// must: docs/playing.md has the table.
bool could_have_become(const WorldSketch& then, const WorldSketch& now, bool same_place);

/// Whether `now` is a copy of `then` that is still the same game.
bool is_copy_of(const WorldSketch& then, const WorldSketch& now);

/// Whether the two are releases of one game, in different places.
bool are_releases(const WorldSketch& then, const WorldSketch& now);

/// From 0 to 1, how many of these entities the world has.
double share_defined(const std::set<std::string>& entity_ids, const WorldSketch& now);

}  // namespace twinlamp
