// Small worlds made by chance from the features of the library, for testing what `solve` claims.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::testing {

struct GeneratedWorld {
  std::string yaml;
  /// Commands that suit its puzzles, in order. They often win, but a trap may be in the way.
  std::vector<std::string> plan;
  /// Other commands that could do something there.
  std::vector<std::string> extras;
};

/// A row of rooms with a puzzle between each and the next, and a few traps. About one world in
/// three has something that a puzzle needs moved out of reach.
/// If one of the optional libraries is named, the first puzzle needs it.
GeneratedWorld generate_world(std::uint32_t seed, std::string_view library = "");

}  // namespace twinlamp::testing
