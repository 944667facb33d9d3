// Which earlier saves a save takes the place of. Each save carries this itself, so that two
// machines can tell "played further" from "played differently" without comparing their clocks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace twinlamp {

/// A random number that stands for one state of a game. 0 is a game that nobody has played yet.
using Revision = std::uint64_t;

inline Revision new_revision() {
  std::random_device random;
  return Revision{random()} << 32 | random() | 1;
}

struct Lineage {
  /// Forgetting an earlier revision loses nothing: that save is then kept as a different game.
  static constexpr std::size_t longest = 250;

  Revision revision = 0;
  std::vector<Revision> replaces;  ///< The latest first.

  bool includes(Revision other) const {
    return other == revision || std::ranges::count(replaces, other) != 0;
  }

  /// Makes this the successor of that save too, and so of all that it replaced.
  void succeed(const Lineage& earlier) {
    std::vector<Revision> theirs = earlier.replaces;
    theirs.insert(theirs.begin(), earlier.revision);
    std::erase_if(theirs, [this](Revision each) { return each == 0 || includes(each); });
    // The two lists take turns, so that it is the oldest of each that are forgotten.
    std::vector<Revision> both;
    for (std::size_t i = 0; i < std::max(theirs.size(), replaces.size()); ++i) {
      if (i < theirs.size()) both.push_back(theirs[i]);
      if (i < replaces.size()) both.push_back(replaces[i]);
    }
    both.resize(std::min(both.size(), longest));
    replaces = both;
  }
};

}  // namespace twinlamp
