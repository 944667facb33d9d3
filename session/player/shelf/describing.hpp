// The shelf in words, as rows for a frontend to lay out.
#pragma once

#include <vector>

#include "twinlamp/session/player/saves/summaries.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/text/table.hpp"

namespace twinlamp {

/// Number, title, kind, place, score, play time, last played and id.
Table describe_shelf(const std::vector<ShelfEntry>& entries);

}  // namespace twinlamp
