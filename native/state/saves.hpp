// A game's position, and its stored form. That holds names and never indices, and only what differs
// from the start, so it still opens after the world has been edited.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/state/state.hpp"

namespace twinlamp::native {

enum class Awaiting {
  start,
  line,
  save,
  restore,
  nothing,  ///< The game has ended.
  repair,   ///< A rule failed before the first prompt.
  transcript,
};

struct Position {
  Changes changes;
  std::vector<std::string> memory;  ///< The reader's.
  Awaiting awaiting = Awaiting::start;
};

std::string encode(const World& world, const Position& position);

/// Drops whatever the world no longer has. Throws `BadWorld` if the text is damaged, or is not a
/// save of this world.
Position decode(const World& world, std::string_view text);

}  // namespace twinlamp::native
