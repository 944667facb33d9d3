// Making the map of a cartridge.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/map/room_map.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

/// The rooms and moves seen as a fresh `player` plays the script, up to any ending or fault.
RoomMap map_of_play(ScriptPlayer& player, const Script& script);

struct WorldMap {
  std::string title;
  RoomMap map;
};

/// Every room and exit that the world declares, with the starting room first. Empty if the path is
/// not a world's. Throws `BadInput`.
std::optional<WorldMap> map_of_world(const std::filesystem::path& path,
                                     const LoadOptions& loading = {});

}  // namespace twinlamp
