// What the writer and the reader of a save agree on. A save is YAML:
//
//   twinlamp-world-save: 2
//   world: "two_rooms"
//   ifid: ""
//   awaiting: line
//   contents: {"garden": ["player"], "player": ["bell"], "": ["cake"]}
//   properties: {"bell": {"moved": true, "tied_to": {entity: "post"}}}
//   variables: {"moves": 2, "the captor": {part: [5078, 0]}}
//   counters: [{part: [7741, 1], cells: [true]}]
//   groups: {5078: "FINGERPRINT", 7741: "FINGERPRINT FINGERPRINT"}
//   memory: ["take bell"]
//
// `contents` lists what is in each entity, and under "" what is nowhere. `counters` is the state of
// once-only rules and varying texts. `[7741, 1]` is the second of the unnamed parts in group 7741,
// and `groups` has the fingerprints of all the parts of each group that the save mentions.
//
// Version 1 had no `ifid`, `counters` or `groups`. It knew an unnamed part by a name made from its
// position, such as "world: on turn #2, once", which the compiler still gives it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native::save_format {

inline constexpr std::string_view magic = "twinlamp-world-save";
inline constexpr int version = 2;

/// In the order of `Awaiting`.
inline constexpr std::array<std::string_view, 7> awaiting_names{
    "start", "line", "save", "restore", "nothing", "mending", "transcript"};

/// A fingerprint is its five numbers in hexadecimal, end to end.
inline constexpr std::size_t fingerprint_digits = 4 * 8 + 16;

inline std::span<const UnnamedPart> parts_in(const World& world, std::uint32_t group) {
  return {std::ranges::lower_bound(world.unnamed_parts, group, {}, &UnnamedPart::group),
          std::ranges::upper_bound(world.unnamed_parts, group, {}, &UnnamedPart::group)};
}

}  // namespace twinlamp::native::save_format
