// Two cartridges in two panes, fed by one input line, with their differences marked. Both start
// afresh, and neither touches the player's saves.
#pragma once

#include <cstdint>
#include <optional>

#include "twinlamp/frontends/terminal/desk.hpp"
#include "twinlamp/session/transcripts/compare/sides.hpp"

namespace twinlamp::frontends {

struct LiveOutcome {
  bool differed = false;              ///< On a turn that was not undone.
  bool quit = false;                  ///< The player left Twinlamp, and not just this screen.
  std::optional<Difference> fault;    ///< The first such turn on which a side failed.
  std::optional<LeftOver> left_over;  ///< Of the script.
};

/// The script is played first. Throws `BadInput` unless both sides are cartridges.
LiveOutcome compare_side_by_side(Desk& desk, const Both<Side>& sides, Terms terms,
                                 std::uint32_t seed, const Script& script = {});

/// The same, as the whole of the program. Throws `BadInput` if there is no terminal.
LiveOutcome compare_in_terminal(const Both<Side>& sides, const Terms& terms, std::uint32_t seed,
                                const Script& script);

}  // namespace twinlamp::frontends
