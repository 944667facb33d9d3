// A map as a Graphviz graph, or in characters for a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/map/room_map.hpp"

namespace twinlamp {

/// The graph carries its own layout. The first room is marked as the start.
std::string to_graphviz(const RoomMap& map, std::string_view title);

/// As much of the map round the room `here` as fits in `size`, a line of UTF-8 for each row. That
/// room has a double border, and ▲ and ▼ mark ways up and down. Below come a blank line and a list
/// of the ways out of those rooms that a line could not show, if there are any.
std::vector<std::string> draw_around(const RoomMap& map, std::size_t here, ScreenSize size);

}  // namespace twinlamp
