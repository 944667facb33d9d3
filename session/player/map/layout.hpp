// Puts a map's rooms on a grid, so that as many ways as possible point where their names say.
#pragma once

#include <vector>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/player/map/room_map.hpp"

namespace twinlamp {

/// A square of its own for each room, in the order of `map.rooms()`, counted from the top left.
std::vector<Square> lay_out(const RoomMap& map);

/// Whether the link is a point of the compass, and the layout has its end just that way.
bool runs_true(const MapLink& link, const std::vector<Square>& squares);

}  // namespace twinlamp
