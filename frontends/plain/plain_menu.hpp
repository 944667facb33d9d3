// The menu of cartridges, line by line.
#pragma once

#include <filesystem>
#include <optional>

#include "twinlamp/frontends/plain/line_source.hpp"

namespace twinlamp::frontends {

/// Empty if the player leaves instead. Throws `BadInput` if a line that is not from a person names
/// nothing, since the lines that follow it were meant for a game.
std::optional<std::filesystem::path> choose_plainly(StandardStreams& streams, LineSource& source);

}  // namespace twinlamp::frontends
