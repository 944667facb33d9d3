// Hashes of what the cells of a world hold.
#pragma once

#include <cstdint>
#include <string>

#include "twinlamp/native/state/state.hpp"
#include "twinlamp/session/text/hashing.hpp"

namespace twinlamp {

inline std::uint64_t hash_of(native::Value value) {
  return mix(native::index_of(value.sort()) << 32 | native::index_of(value.owner()), value.index());
}

inline std::uint64_t hash_of(const native::Kept& kept) {
  std::uint64_t hash = kept.value.index() < 0 ? 0 : hash_of(kept.value);
  hash = mix(hash, std::hash<std::string>{}(kept.word));
  for (const native::Kept& item : kept.items) hash = mix(hash, hash_of(item));
  return hash;
}

/// Of the change's value alone.
inline std::uint64_t value_hash(const native::Change& change, const native::Changes& changes) {
  return change.value.is(native::Sort::kept) ? hash_of(changes.kept->at(change.cell))
                                             : hash_of(change.value);
}

}  // namespace twinlamp
